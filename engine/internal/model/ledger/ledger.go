// Package ledger keeps the engine's records in one comment of the pull request.
package ledger

import (
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Kind names the hidden record that holds a ledger.
const Kind = "ledger"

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
func Find(comments []conversation.Comment, bot string) (Ledger, bool, error) {
	found, err := record.Find[Ledger](Kind, bot, comments)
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
