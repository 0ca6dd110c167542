package act

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// report writes the comment of an attempt, with its results so far.
func (app *application) report(ctx context.Context, r decision.AttemptComment) error {
	comment, parts, err := app.stepComments().Report(r)
	if err != nil {
		return unfit(err)
	}
	comment = app.withJudgement(comment)
	for _, part := range parts {
		if err := app.post(ctx, part); err != nil {
			return err
		}
	}
	if r.Replaces == 0 {
		return app.post(ctx, comment)
	}
	replaced, err := app.ledger.Owner.Attempt(record.Attempt{RunID: r.Run, RunAttempt: r.Replaces}, nil)
	if err != nil {
		return err
	}
	return app.postOver(ctx, comment, record.Marker(replaced))
}
