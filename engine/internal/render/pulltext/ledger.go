package pulltext

import (
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// shownRecords keeps the visible table from filling the comment before the records do.
const shownRecords = 30

// Ledger returns the comment that holds the ledger, with its newest records in a table.
func (w *Writer) Ledger(l ledger.Ledger) (string, error) {
	hidden, err := record.Encode(ledger.Kind, l)
	text := w.texts.Format("lifecycle.ledger", i18n.Values{"rows": ledgerRows(l)})
	return hidden + w.texts.Format("reports.bilingual", i18n.Values{"english": text.En, "chinese": text.In(i18n.Chinese)}).En, err
}

func ledgerRows(l ledger.Ledger) string {
	var rows []string
	for _, r := range l.Records[max(0, len(l.Records)-shownRecords):] {
		note := r.Outcome
		if r.Refused != "" {
			note = r.Refused + " ✗ " + r.Message
		}
		cells := []string{r.Time.UTC().Format("2006-01-02 15:04"), r.Action, r.Rule, fmt.Sprintf("%.12s", r.Head), note}
		for i, cell := range cells {
			cells[i] = inert.Markdown(cell)
		}
		rows = append(rows, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(rows, "\n")
}
