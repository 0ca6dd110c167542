package act

import (
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// sender makes a write under one of the tokens.
type sender func(write func(*githubapi.Writer) error) error

func (a *Actor) asBot(write func(*githubapi.Writer) error) error { return write(a.API) }

// asWorkflow writes without starting a workflow, if there is a token for that and GitHub accepts it.
// Otherwise the bot writes: a status label is not worth stopping a candidate for.
func (a *Actor) asWorkflow(write func(*githubapi.Writer) error) error {
	if a.Workflow != nil {
		if err := write(a.Workflow); !errors.Is(err, githubapi.ErrRefused) && !errors.Is(err, githubapi.ErrRateLimited) {
			return err
		}
	}
	return a.asBot(write)
}

func (app *application) relabel(ctx context.Context, as sender, add, remove []string) error {
	number := app.snapshot.Pull.Number
	send := func(write func(*githubapi.Writer) error) error {
		return app.write(ctx, func() error { return as(write) })
	}
	for _, label := range remove {
		if err := send(func(api *githubapi.Writer) error { return api.RemoveLabel(ctx, number, label) }); err != nil {
			return err
		}
	}
	if len(add) == 0 {
		return nil
	}
	return send(func(api *githubapi.Writer) error { return api.AddLabels(ctx, number, add...) })
}
