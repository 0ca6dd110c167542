package engine

import (
	"context"
	"errors"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/proposed"
)

// CheckOptions are the options of Check.
type CheckOptions struct {
	Workspace
	// Base is the branch that the change is for; by default origin's default branch.
	Base string
	// Head is the change; by default the working tree.
	Head string
	// Event is a webhook payload that supplies the pull request, and commits unless Base and Head do.
	// With Pull or Status it only says what to check.
	Event string
	// All judges the whole tree as if it were new, by its own overlay unless Base names another.
	All bool
	// DumpInput is a file to write the input of the rules that judge a change to, as JSON.
	DumpInput string
	// Print sends the output of Rego's print to Progress.
	Print bool

	// Pull is the number of a pull request to read from GitHub, with its sweep and its waivers.
	Pull int
	// Status sets the commit status on Pull, or else on what Event is about. In GitHub Actions,
	// Event defaults to the workflow's own, and the report is added to the step summary.
	Status bool
	// Lang is the language of the status's description: "en", the default, or "zh".
	Lang string
	// GitHub is used with Pull and Status, and nothing else uses the network.
	GitHub GitHub
}

// Check judges what a change adds to its merge base, by the policy of the base branch.
// When only the status could not be set, the error comes with a report that has a Verdict.
func Check(ctx context.Context, options CheckOptions) (Report, error) {
	if options.DumpInput == "-" {
		return Report{}, usagef("--dump-input takes a file, because the report goes to standard output")
	}
	if options.All {
		return options.checkAll(ctx)
	}
	if options.Pull != 0 || options.Status {
		return options.checkLive(ctx)
	}
	go policy.Builtin() // Its settings are parsed while git starts.
	repo, err := gitrepo.Open(ctx, options.dir())
	if err != nil {
		return Report{}, err
	}
	defer repo.Close()

	commits, err := localChange(ctx, repo, options.Base, options.Head, options.Event)
	if err != nil {
		return Report{}, err
	}
	commits, wait := commits.ReadAhead(ctx)
	defer wait()
	p, err := options.policyFor(ctx, commits)
	if err != nil {
		return Report{}, err
	}
	go p.TextsAbout("report") // They are parsed while the change is judged.
	outcome, err := options.judgeChange(ctx, commits, p)
	if err != nil {
		return Report{}, err
	}
	findings, err := pullcheck.WaiveOffline(ctx, p, outcome, time.Now())
	if err != nil {
		return Report{}, err
	}
	r := newReport(findings, p)
	r.Compared, r.Sweep = outcome.Compared, outcome.Input.Sweep
	return r, nil
}

// judgeChange is the part of the check that is the same offline and on GitHub.
func (o CheckOptions) judgeChange(ctx context.Context, commits change.Commits, p *policy.Policy) (check.Outcome, error) {
	if err := overlaysDelivered(commits); err != nil {
		return check.Outcome{}, err
	}
	outcome, err := check.Run(o.printing(ctx), commits, p)
	if err = errors.Join(err, o.dumpInput(outcome)); err != nil {
		return outcome, err
	}
	findings, err := proposed.Review(ctx, commits, p)
	outcome.Findings = append(outcome.Findings, findings...)
	return outcome, err
}

// overlaysDelivered keeps a file of the overlay that git cannot deliver from being taken for a mistake in it.
func overlaysDelivered(commits change.Commits) error {
	for _, commit := range []string{commits.Base, commits.Head} {
		if commit == "" {
			continue
		}
		files := tree.Watch(commits.Repo.Tree(commit))
		if _, err := policy.In(files).Read(); err != nil && files.Err() != nil {
			return files.Err()
		}
	}
	return nil
}
