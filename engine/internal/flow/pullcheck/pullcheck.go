// Package pullcheck judges a live pull request or merge group, and reports it as a commit status.
//
// The change itself is judged by package check. This one adds what only GitHub knows: the current
// text and labels, the sweep's results, and waivers.
package pullcheck

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Checker judges subjects. It cannot write to GitHub.
type Checker struct {
	GitHub    *githubapi.Reader
	Dashboard dashboard.Config
	Clock     httpretry.Clock
	// Repo receives the objects fetched from Remote. Its refs and working tree are left alone.
	Repo   *gitrepo.Repo
	Remote gitrepo.Remote
	// PolicyOf loads the policy, given the tip of the base branch.
	PolicyOf func(tree.Tree) (*policy.Policy, error)
	// JudgeChange is the offline check.
	JudgeChange func(context.Context, change.Commits, *policy.Policy) (check.Outcome, error)
}

// Verdict is what was found about one commit.
type Verdict struct {
	Findings []report.Finding
	// Waiting is set while the sweep that will be judged is running.
	Waiting bool
	// Compared holds the results of the final sweep.
	Compared results.Comparison
	Policy   *policy.Policy

	// fresh reports whether the facts behind the verdict are still the live ones.
	fresh func(context.Context) (bool, error)
}

// Check judges a subject once.
func (c Checker) Check(ctx context.Context, subject Subject) (*Verdict, error) {
	subject, err := subject.resolve(ctx, c.GitHub)
	if err != nil {
		return nil, err
	}
	return c.judge(ctx, subject, func(string) string { return "" })
}

// announce is told which commit is about to be judged. It returns the account that sets our
// statuses, or "" if that is not known.
type announce func(head string) (reporter string)

func (c Checker) judge(ctx context.Context, subject Subject, begin announce) (*Verdict, error) {
	if subject.Group != nil {
		return c.judgeGroup(ctx, subject, begin(subject.Head))
	}
	pull, err := c.GitHub.Pull(ctx, subject.Pull)
	if err != nil {
		return nil, err
	}
	reporter := begin(pull.Head.SHA)
	on, err := c.openBase(ctx, pull.Base, pull.Head.SHA)
	if err != nil {
		return nil, err
	}
	if pull.Merged { // the tip holds the change by now
		on.tip = pull.Base.SHA
	}
	r, err := c.newReview(ctx, on, pull, subject.Run, reporter)
	if err != nil {
		return nil, err
	}
	return r.verdict(ctx)
}

// base is the branch that a change goes to, with its policy.
type base struct {
	tip      string
	policy   *policy.Policy
	settings settings
}

// openBase fetches the base branch along with other commits, and loads its policy.
func (c Checker) openBase(ctx context.Context, branch githubapi.Tip, others ...string) (base, error) {
	tip, err := c.GitHub.BranchTip(ctx, branch.Branch)
	if err != nil {
		return base{}, err
	}
	on := base{tip: cmp.Or(tip, branch.SHA)} // a closed pull request's base may be gone
	if err := c.fetch(ctx, append(others, on.tip)...); err != nil {
		return base{}, err
	}
	if on.policy, err = c.PolicyOf(c.Repo.Tree(on.tip)); err != nil {
		return base{}, err
	}
	err = on.policy.Setting("", &on.settings)
	return on, err
}

// fetch makes sure that commits and their history are in the repository.
func (c Checker) fetch(ctx context.Context, commits ...string) error {
	var missing []string
	for _, commit := range commits {
		if !commitID.MatchString(commit) {
			return fmt.Errorf("%w: GitHub gave %q as a commit id", githubapi.ErrUnobserved, commit)
		}
		if _, err := c.Repo.Resolve(commit); (err != nil || c.Repo.Shallow()) && !slices.Contains(missing, commit) {
			missing = append(missing, commit)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return c.Repo.Fetch(ctx, c.Remote, missing...)
}
