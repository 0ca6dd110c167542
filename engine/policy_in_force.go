package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/proposed"
)

// policyFor loads the policy that judges a change: that of the base branch, unless Policy replaces it.
func (w Workspace) policyFor(ctx context.Context, commits change.Commits) (*policy.Policy, error) {
	if w.Policy != "" {
		return w.policyOf(nil)
	}
	return proposed.InForce(ctx, commits)
}
