package act

import (
	"context"
	"errors"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// deleteAt deletes a branch that is still at commit. One that is gone, or that has moved on, is left as it is.
func (a *Actor) deleteAt(ctx context.Context, branch, commit string) error {
	if commit == "" {
		return nil
	}
	if err := a.Push(ctx, branch, "", commit); !errors.Is(err, gitrepo.ErrLeaseLost) {
		return err
	}
	return nil
}

func (app *application) deleteBranch(ctx context.Context, branch, commit string) error {
	return app.write(ctx, func() error { return app.deleteAt(ctx, branch, commit) })
}

// release deletes the claim that the ledger names, under whichever prefix it is.
func (app *application) release(ctx context.Context) error {
	if app.ledger.Claim == "" {
		return nil
	}
	for _, prefix := range app.Settings.ClaimPrefixes() {
		branch := prefix + family.HashIn(app.ledger.Candidate.ID)
		tip, err := app.GitHub.BranchTip(ctx, branch)
		if err == nil && tip == app.ledger.Claim {
			err = app.deleteBranch(ctx, branch, tip)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inheritClaim takes over the claim of an adopted candidate of upstream's, to release it in the end.
func (app *application) inheritClaim(ctx context.Context) error {
	candidate := app.ledger.Candidate
	if !candidate.Upstream {
		return nil
	}
	for _, prefix := range app.Settings.ClaimPrefixes() {
		claim, err := app.Tip(ctx, prefix+family.HashIn(candidate.ID))
		if err != nil {
			return err
		}
		if claim != nil && strings.Contains(claim.Message, candidate.ID) {
			app.ledger.Claim = claim.ID
			break
		}
	}
	return nil
}
