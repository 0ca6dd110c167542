package act

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// withJudgement hides the record of the ended runs in an attempt's comment.
func (j *job) withJudgement(comment string) string {
	if j.snapshot.Evidence == nil {
		return comment
	}
	return record.WithPacked(comment, j.snapshot.Evidence.Record, githubapi.MaxCommentLength)
}
