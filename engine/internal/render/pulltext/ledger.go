package pulltext

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// shownRecords bounds the ledger's table, to leave room for its hidden record.
const shownRecords = 30

// Ledger returns the comment that holds the ledger, with its newest actions in a table.
func (w *Writer) Ledger(l ledger.Ledger) (string, error) {
	hidden, err := record.Encode(ledger.Kind, l)
	listed := onceEach(l.Records)
	return hidden + w.write(MaxBytes-len(hidden), func(d *draft) string {
		cell := func(text string) string { return d.placeholder(text, inert.Markdown(text)) }
		var records []values
		for _, r := range listed[max(0, len(listed)-shownRecords):] {
			records = append(records, values{
				"time": r.Time.UTC().Format("2006-01-02 15:04"), "action": d.keyword(r.Action),
				"rule": cell(r.Rule), "head": cell(fmt.Sprintf("%.12s", r.Head)), "note": cell(w.ledgerNote(r)),
			})
		}
		return d.bilingual("ledger", func(lang i18n.Lang) values {
			return values{"records": records, "gpu_hours": w.gpuHours(newestHours(l.Records), lang)}
		})
	}), err
}

// onceEach leaves out a record that only repeats the action before it: the end of a cleanup, or a
// launch that was asked for again. Refusals all stay.
func onceEach(records []snapshot.Record) []snapshot.Record {
	var listed []snapshot.Record
	var last snapshot.Record
	for _, r := range records {
		if r.Refused != "" {
			listed = append(listed, r)
			continue
		}
		repeats := r.Action == last.Action && r.Head == last.Head && r.Run == last.Run && r.Attempt == last.Attempt
		// Records that come from upstream's have no head, and each is an action of its own.
		if !repeats || r.Head == "" || (r.Rule != last.Rule && !r.Done) {
			listed = append(listed, r)
		}
		last = r
	}
	return listed
}

func newestHours(records []snapshot.Record) GPUHours {
	for _, r := range slices.Backward(records) {
		if r.GPUHours > 0 || r.MaxGPUHours > 0 {
			return GPUHours{r.GPUHours, r.MaxGPUHours}
		}
	}
	return GPUHours{}
}

func (w *Writer) ledgerNote(r snapshot.Record) string {
	switch {
	case r.Refused != "":
		return r.Refused + " ✗ " + r.Message
	case r.Attempt > 0:
		return w.text("ledger.attempt", values{"run": r.Run, "attempt": r.Attempt}).En
	}
	return cmp.Or(r.Outcome, r.Direction)
}
