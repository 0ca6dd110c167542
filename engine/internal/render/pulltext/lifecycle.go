package pulltext

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxRunLinks bounds the runs that a comment links to; its record keeps them all.
const maxRunLinks = 100

// shownRecords bounds the ledger's table, to leave room for its hidden record.
const shownRecords = 30

// Cleanup is the comment that announces an ending, before anything is cancelled.
func (w *Writer) Cleanup(owner record.Owner, ending record.Ending) (string, error) {
	ending.Outcome.RunIDs = slices.Sorted(slices.Values(ending.Outcome.RunIDs))
	hidden, err := owner.Cleanup(ending)
	if err != nil {
		return "", err
	}
	return w.comment(hidden, func(d *draft) string {
		return d.bilingual("cleanup", func(i18n.Lang) values { return values{"outcome": d.word(ending.Outcome.Name)} })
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
				"outcome": d.word(outcome.Name), "code": d.word(outcome.ReasonCode), "repairs": repairs, "runs": runs,
				"why": d.sentence(why, lang, maxSentence), "evidence": d.evidence(evidence, lang),
			}
		})
	})
}

// Notice is a comment that has no record of upstream's: a bold status word such
// as blocked, a message in plain text with `code spans`, and its evidence. Put a
// record from [record.Encode] in front of it to find it again.
func (w *Writer) Notice(status string, message i18n.Text, evidence Evidence) string {
	return w.write(MaxBytes, func(d *draft) string {
		return d.bilingual("notice", func(lang i18n.Lang) values {
			return values{"status": d.word(status), "message": d.sentence(message, lang, maxSentence), "evidence": d.evidence(evidence, lang)}
		})
	})
}

// Ledger returns the comment that holds the ledger, with its newest records in a table.
func (w *Writer) Ledger(l ledger.Ledger) (string, error) {
	hidden, err := record.Encode(ledger.Kind, l)
	return hidden + w.write(MaxBytes-len(hidden), func(d *draft) string {
		cell := func(text string) string { return d.placeholder(text, inert.Markdown(text)) }
		var records []values
		for _, r := range l.Records[max(0, len(l.Records)-shownRecords):] {
			note := r.Outcome
			if r.Refused != "" {
				note = r.Refused + " ✗ " + r.Message
			}
			records = append(records, values{
				"time": r.Time.UTC().Format("2006-01-02 15:04"), "action": d.word(r.Action),
				"rule": cell(r.Rule), "head": cell(fmt.Sprintf("%.12s", r.Head)), "note": cell(note),
			})
		}
		return d.bilingual("ledger", func(i18n.Lang) values { return values{"records": records} })
	}), err
}
