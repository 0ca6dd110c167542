package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
)

// CheckOptions are the options of Check.
type CheckOptions struct {
	Workspace
	// Base is the branch that the change is for; by default origin's default branch.
	Base string
	// Head is the change; by default the working tree.
	Head string
	// Event is a webhook payload that supplies the pull request, and commits unless Base and Head do.
	Event string
}

// Check judges what a change adds to its merge base, by the policy of the base branch.
func Check(ctx context.Context, options CheckOptions) (Report, error) {
	repo, err := gitrepo.Open(ctx, options.dir())
	if err != nil {
		return Report{}, err
	}
	defer repo.Close()

	change, err := localChange(repo, options.Base, options.Head, options.Event)
	if err != nil {
		return Report{}, err
	}
	p, err := options.policyOf(repo.Tree(change.Base))
	if err != nil {
		return Report{}, err
	}
	outcome, err := check.Run(ctx, change, p)
	return newReport(outcome.Findings, p), err
}
