package act

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// PostLedger writes the ledger to a pull request, in place once it has a comment.
func PostLedger(ctx context.Context, api *githubapi.Writer, text *pulltext.Writer, l *ledger.Ledger, number int) error {
	body, err := text.Ledger(*l)
	if err != nil {
		return err
	}
	if l.CommentID != 0 {
		return api.EditComment(ctx, l.CommentID, body)
	}
	comment, err := api.CreateComment(ctx, number, body)
	l.CommentID = comment.ID
	return err
}
