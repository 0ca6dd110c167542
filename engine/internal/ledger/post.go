package ledger

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Post writes the ledger to a pull request, in place once it has a comment.
func (l *Ledger) Post(ctx context.Context, api *hub.Writer, p *policy.Policy, number int) error {
	body, err := l.Comment(p)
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
