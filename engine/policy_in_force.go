package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// policyFor loads the policy that judges a change: that of the base branch's tip.
func (w Workspace) policyFor(_ context.Context, commits change.Commits) (*policy.Policy, error) {
	return w.policyOf(commits.Repo.Tree(commits.Base))
}
