package act

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// withJudgement hides the record of the ended runs in an attempt's comment.
func (app *application) withJudgement(comment string) string {
	if app.snapshot.Evidence == nil {
		return comment
	}
	return record.WithPacked(comment, app.snapshot.Evidence.Record, githubapi.MaxCommentLength)
}
