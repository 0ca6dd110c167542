package pulltext

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// maxRunLinks bounds the runs that a comment links to; its record keeps them all.
const maxRunLinks = 100

// Cleanup is the comment that announces an ending, before anything is cancelled.
func (w *Writer) Cleanup(owner record.Owner, ending record.Ending) (string, error) {
	ending.Outcome.RunIDs = slices.Sorted(slices.Values(ending.Outcome.RunIDs))
	hidden, err := owner.Cleanup(ending)
	if err != nil {
		return "", err
	}
	return within("cleanup comment", hidden+w.bilingual(w.text("cleanup", values{"outcome": name(ending.Outcome.Name)})))
}

// Outcome is the last comment of a candidate. An empty why leaves out its line.
func (w *Writer) Outcome(owner record.Owner, ending record.Ending, why i18n.Text, evidence Evidence) (string, error) {
	ending.Outcome.RunIDs = slices.Sorted(slices.Values(ending.Outcome.RunIDs))
	hidden, err := owner.Outcome(ending)
	if err != nil {
		return "", err
	}
	outcome := ending.Outcome
	repairs, reasonCode := w.text("outcome.unknown", nil), i18n.Text{}
	if outcome.RepairsUsed != nil {
		repairs = i18n.Text{En: strconv.Itoa(*outcome.RepairsUsed)}
	}
	if outcome.ReasonCode != "" {
		reasonCode = w.text("outcome.code", values{"code": name(outcome.ReasonCode)})
	}
	first := w.text("outcome", values{"outcome": name(outcome.Name), "code": reasonCode, "repairs": repairs, "runs": w.runLinks(outcome.RunIDs)})
	last := w.text("outcome.ended", values{"ending": w.ending(outcome.Name)})
	text := joinTexts("\n\n", joinTexts(lineBreak, first, w.why(why), last), w.evidence(evidence))
	return within("outcome comment", hidden+w.bilingual(text))
}

func (w *Writer) why(why i18n.Text) i18n.Text {
	if why.En == "" {
		return i18n.Text{}
	}
	return w.text("outcome.why", values{"why": w.quote(why, maxSentence)})
}

// ending is the outcome's own last sentence, if the texts have one.
func (w *Writer) ending(outcome string) i18n.Text {
	if _, ok := w.texts["reports.ending."+outcome]; ok {
		return w.text("ending."+outcome, nil)
	}
	return w.text("ending", nil)
}

func (w *Writer) runLinks(ids []int64) string {
	var links []string
	for _, id := range ids[max(len(ids)-maxRunLinks, 0):] {
		links = append(links, fmt.Sprintf("[%d](%s)", id, w.runURL(id)))
	}
	return cmp.Or(strings.Join(links, ", "), "—")
}

// Notice is a comment that has no record of upstream's: a bold status word such
// as blocked, a message in plain text with `code spans`, and its evidence. Put a
// record from [record.Encode] in front of it to find it again.
func (w *Writer) Notice(status string, message i18n.Text, evidence Evidence) string {
	text := w.text("notice", values{"status": name(status), "message": w.quote(message, maxSentence)})
	return w.bilingual(joinTexts("\n\n", text, w.evidence(evidence)))
}
