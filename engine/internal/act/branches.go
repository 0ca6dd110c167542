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

func (j *job) deleteBranch(ctx context.Context, branch, commit string) error {
	return j.write(ctx, func() error { return j.deleteAt(ctx, branch, commit) })
}

// release deletes the claim that the ledger names, under whichever prefix it is.
func (j *job) release(ctx context.Context) error {
	if j.ledger.Claim == "" {
		return nil
	}
	for _, prefix := range j.Settings.ClaimPrefixes() {
		branch := prefix + family.HashIn(j.ledger.Candidate.ID)
		tip, err := j.GitHub.BranchTip(ctx, branch)
		if err == nil && tip == j.ledger.Claim {
			err = j.deleteBranch(ctx, branch, tip)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inheritClaim takes over the claim of an adopted candidate of upstream's, to release it in the end.
func (j *job) inheritClaim(ctx context.Context) error {
	candidate := j.ledger.Candidate
	if !candidate.Upstream {
		return nil
	}
	for _, prefix := range j.Settings.ClaimPrefixes() {
		claim, err := j.Tip(ctx, prefix+family.HashIn(candidate.ID))
		if err != nil {
			return err
		}
		if claim != nil && strings.Contains(claim.Message, candidate.ID) {
			j.ledger.Claim = claim.ID
			break
		}
	}
	return nil
}
