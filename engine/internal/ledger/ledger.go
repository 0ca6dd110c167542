// Package ledger keeps the engine's records in one comment of the pull request.
package ledger

import (
	"errors"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const (
	kind = "ledger"
	// shownRecords keeps the visible table from filling the comment before the records do.
	shownRecords = 30
)

// Ledger is everything that the engine remembers about a pull request.
type Ledger struct {
	Candidate snapshot.Candidate `json:"candidate"`
	// Owner names the candidate in upstream's markers.
	Owner record.Owner `json:"owner"`
	// Claim is the commit of the family's claim, so that a later candidate's is never released.
	Claim   string            `json:"claim,omitempty"`
	Records []snapshot.Record `json:"records"`
	// CommentID is 0 until the ledger has been posted.
	CommentID int64 `json:"-"`
}

// Find returns the bot's ledger among a pull request's comments, and whether there is one.
func Find(comments []hub.Comment, bot string) (Ledger, bool, error) {
	found, err := record.Find[Ledger](kind, bot, comments)
	if err != nil || len(found) == 0 {
		return Ledger{}, false, err
	}
	l := found[0].Data
	l.CommentID = found[0].Comment.ID
	if len(l.Candidate.Keys) == 0 || len(l.Records) == 0 {
		return l, false, errors.New("the ledger comment is damaged; restore it from its edit history")
	}
	return l, true, nil
}

// Comment returns the comment that holds the ledger, with its newest records in a table.
func (l Ledger) Comment(p *policy.Policy) (string, error) {
	hidden, err := record.Encode(kind, l)
	text := p.Text("lifecycle.ledger", texts.Values{"rows": l.rows()})
	return hidden + p.Text("reports.bilingual", texts.Values{"english": text.En, "chinese": text.In(report.Chinese)}).En, err
}

func (l Ledger) rows() string {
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
