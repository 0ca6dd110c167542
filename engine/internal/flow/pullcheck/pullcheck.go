// Package pullcheck judges a live pull request or merge group, and reports it as a commit status.
//
// The change itself is judged by package check. This one adds what only GitHub knows: the current
// text and labels, the sweep's results, and waivers.
package pullcheck

import (
	"cmp"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Checker judges subjects. It cannot write to GitHub.
type Checker struct {
	*client.Connection
	Dashboard dashboard.Config
	// PolicyFor loads the policy that judges a change.
	PolicyFor func(context.Context, change.Commits) (*policy.Policy, error)
	// JudgeChange is the offline check.
	JudgeChange func(context.Context, change.Commits, *policy.Policy) (check.Outcome, error)
}

// Verdict is what was found about one commit.
type Verdict struct {
	Findings []report.Finding
	// State is that of the commit status.
	State string
	// Commits says which commits were judged.
	Commits *report.Compared
	// Sweep is what the new changelog entries start.
	Sweep *report.Sweep
	// Compared holds the results of the final sweep.
	Compared results.Comparison
	Policy   *policy.Policy

	// facts are those behind the verdict. They are nil for a merge group, whose commit is judged
	// once: a change to its pull requests makes another group.
	facts *pullstate.State
}

// Check judges a subject once.
func (c Checker) Check(ctx context.Context, subject pullstate.Subject) (*Verdict, error) {
	subject, err := c.resolve(ctx, subject)
	if err != nil {
		return nil, err
	}
	return c.judge(ctx, subject, func(string) string { return "" })
}

// resolve finds the pull request that a workflow run is a sweep of.
func (c Checker) resolve(ctx context.Context, subject pullstate.Subject) (_ pullstate.Subject, err error) {
	switch {
	case subject.Pull != 0 || subject.Group != nil:
		return subject, nil
	case subject.Run.Event == "pull_request":
		subject.Pull, err = pullstate.PullOfBranch(ctx, c.GitHub, subject.Run.Source)
		return subject, err
	}
	// The settings say what the title of a fork's sweep looks like.
	on, err := c.openDefault(ctx, subject.Run.DefaultBranch)
	if err != nil {
		return subject, err
	}
	if subject.Pull, _ = on.sweeps.ReadForkTitle(subject.Run.Title); subject.Pull == 0 {
		return subject, pullstate.ErrNoPull
	}
	return subject, nil
}

// announce is told which commit is about to be judged. It returns the account that sets our
// statuses, or "" if that is not known.
type announce func(head string) (reporter string)

func (c Checker) judge(ctx context.Context, subject pullstate.Subject, begin announce) (*Verdict, error) {
	if subject.Group != nil {
		return c.judgeGroup(ctx, subject, begin(subject.Head))
	}
	r, err := c.open(ctx, subject, begin)
	if err != nil {
		return nil, err
	}
	return r.verdict(ctx)
}

// open reads a pull request as it is now, and loads the policy of its base branch.
func (c Checker) open(ctx context.Context, subject pullstate.Subject, begin announce) (review, error) {
	pull, err := c.GitHub.Pull(ctx, subject.Pull)
	if err != nil {
		return review{}, err
	}
	reporter := begin(pull.Head.SHA)
	on, err := c.openBase(ctx, pull.Base, pull.Head.SHA)
	if err != nil {
		return review{}, err
	}
	if pull.Merged { // the tip holds the change by now
		on.tip = pull.Base.SHA
	}
	state, err := pullstate.Read(ctx, on.sweeps, pull, on.tip, subject)
	return review{State: state, base: on, checker: c, reporter: reporter}, err
}

// base is the branch that a change goes to, with its policy.
type base struct {
	tip    string
	Policy *policy.Policy
	sweeps *sweep.Reader
}

// openBase fetches the base branch along with other commits, and loads its policy.
func (c Checker) openBase(ctx context.Context, branch githubapi.Tip, head string, others ...string) (base, error) {
	tip, err := c.GitHub.BranchTip(ctx, branch.Branch)
	if err != nil {
		return base{}, err
	}
	return c.openAt(ctx, cmp.Or(tip, branch.SHA), head, others...) // a closed pull request's base may be gone
}

// openDefault opens the default branch, whose name may be "" if the event does not give it.
func (c Checker) openDefault(ctx context.Context, name string) (on base, err error) {
	var tip string
	if name != "" {
		tip, err = c.GitHub.BranchTip(ctx, name)
	}
	if err == nil && tip == "" {
		_, tip, err = c.DefaultTip(ctx)
	}
	if err != nil {
		return base{}, err
	}
	return c.openAt(ctx, tip, tip)
}

func (c Checker) openAt(ctx context.Context, tip, head string, others ...string) (on base, err error) {
	on.tip = tip
	if err := c.Fetch(ctx, append(others, head, on.tip)...); err != nil {
		return base{}, err
	}
	if on.Policy, err = c.PolicyFor(ctx, change.Commits{Repo: c.Repo, Base: on.tip, Head: head}); err != nil {
		return base{}, err
	}
	on.sweeps, err = sweep.NewReader(c.Connection, on.Policy, c.Dashboard)
	return on, err
}
