package pulltext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// maxRunLinks bounds the runs that a comment links to; its record keeps them all.
const maxRunLinks = 100

// maxMentions is how many people GitHub notifies of one comment.
const maxMentions = 50

// Cleanup is the comment that announces an ending, before anything is cancelled.
func (w *Writer) Cleanup(owner record.Owner, ending record.Ending) (string, error) {
	ending.Outcome.RunIDs = slices.Sorted(slices.Values(ending.Outcome.RunIDs))
	hidden, err := owner.Cleanup(ending)
	if err != nil {
		return "", err
	}
	return w.comment(hidden, func(d *draft) string {
		return d.bilingual("cleanup", func(i18n.Lang) values { return values{"outcome": d.keyword(ending.Outcome.Name)} })
	})
}

// Outcome is the last comment of a candidate. An empty why leaves out its line.
func (w *Writer) Outcome(owner record.Owner, ending record.Ending, why i18n.Text, evidence Evidence) (string, error) {
	ending.Outcome.RunIDs = slices.Sorted(slices.Values(ending.Outcome.RunIDs))
	hidden, err := owner.Outcome(ending)
	if err != nil {
		return "", err
	}
	outcome := ending.Outcome
	var repairs string
	if outcome.RepairsUsed != nil {
		repairs = strconv.Itoa(*outcome.RepairsUsed)
	}
	var runs []values
	for _, id := range outcome.RunIDs[max(len(outcome.RunIDs)-maxRunLinks, 0):] {
		runs = append(runs, values{"number": id, "url": w.runURL(id)})
	}
	return w.comment(hidden, func(d *draft) string {
		return d.bilingual("outcome", func(lang i18n.Lang) values {
			return values{
				"outcome": d.keyword(outcome.Name), "code": d.keyword(outcome.ReasonCode), "repairs": repairs, "runs": runs,
				"why": d.sentence(why, lang, maxSentence), "evidence": d.evidence(evidence, lang),
			}
		})
	})
}

// mention is the form of a user or a team. Nothing else is written unquoted.
var mention = regexp.MustCompile(`^@[A-Za-z0-9][\w-]{0,38}(/[\w.-]{1,100})?$`)

// Notice is a comment that has no record of upstream's: a bold status word such
// as blocked, a message in plain text with `code spans`, its evidence, and the
// code owners to ask. Put a record from [record.Encode] in front of it to find it again.
func (w *Writer) Notice(status string, message i18n.Text, evidence Evidence, owners ...string) string {
	owners = slices.DeleteFunc(slices.Clone(owners), func(owner string) bool { return !mention.MatchString(owner) })
	return w.write(MaxBytes, func(d *draft) string {
		return d.bilingual("notice", func(lang i18n.Lang) values {
			return values{
				"status": d.keyword(status), "message": d.sentence(message, lang, maxSentence), "evidence": d.evidence(evidence, lang),
				"owners": strings.Join(owners[:min(len(owners), maxMentions)], " "),
			}
		})
	})
}
