package act

import (
	"context"
	"errors"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// deleteBranch deletes a branch that is still at commit. One that is gone, or that has moved on, is left as it is.
func (j *job) deleteBranch(ctx context.Context, branch, commit string) error {
	err := j.write(ctx, func() error { return j.Push(ctx, branch, "", commit) })
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		return nil
	}
	return err
}

func (j *job) claimBranch() string {
	return j.Settings.Branches.Claim + family.HashIn(j.ledger.Candidate.ID)
}

func (j *job) release(ctx context.Context) error {
	if j.ledger.Claim == "" {
		return nil
	}
	return j.deleteBranch(ctx, j.claimBranch(), j.ledger.Claim)
}

// inheritClaim takes over the claim of an adopted candidate of upstream's, to release it in the end.
func (j *job) inheritClaim(ctx context.Context) error {
	candidate := j.ledger.Candidate
	if !candidate.Upstream {
		return nil
	}
	claim, err := j.Tip(ctx, j.claimBranch())
	if claim != nil && strings.Contains(claim.Message, candidate.ID) {
		j.ledger.Claim = claim.ID
	}
	return err
}
