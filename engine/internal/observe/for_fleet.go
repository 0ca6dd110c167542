package observe

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
)

// HeldClaim is a claim, ours or upstream's, with its branch.
type HeldClaim struct {
	// Claim is empty if the commit's message is no claim.
	lifecycle.Claim
	Branch     githubapi.Branch
	FamilyHash string
}

// Claims reads every claim in the repository.
func (o *Observer) Claims(ctx context.Context) ([]HeldClaim, error) {
	claims, err := o.claims(ctx)
	held := make([]HeldClaim, len(claims))
	for i, c := range claims {
		held[i] = HeldClaim{c.Claim, c.branch, c.familyHash}
	}
	return held, err
}

// CheckQuota fails with [ErrFewCallsLeft] when the rate limit is nearly spent.
func (o *Observer) CheckQuota() error { return o.checkQuota() }
