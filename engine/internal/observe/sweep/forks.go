package sweep

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// A fork's pull request gets no secrets, so the sweep workflow skips it. When a maintainer sets a sweep
// label, upstream dispatches another workflow on the base branch, and only that run's title names
// the pull request and its commit.

// ReadForkTitle returns the pull request and the start of the commit id that the title of a fork's sweep names.
// The number is 0 for any other title.
func (r *Reader) ReadForkTitle(title string) (pull int, commit string) {
	pattern := strings.NewReplacer(`\{number\}`, `(?P<number>\d{1,9})`, `\{commit\}`, `(?P<commit>[0-9a-f]{7,64})`).
		Replace(regexp.QuoteMeta(r.settings.Sweeps.ForkTitle))
	form := regexp.MustCompile("^" + pattern + "$") // The schema demands both placeholders, and the rest is quoted.
	match := form.FindStringSubmatch(title)
	if match == nil {
		return 0, ""
	}
	pull, _ = strconv.Atoi(match[form.SubexpIndex("number")]) // Nine digits fit.
	return pull, match[form.SubexpIndex("commit")]
}

func (r *Reader) listForFork(ctx context.Context, pull githubapi.Pull, list listRuns) ([]githubapi.Run, error) {
	if !pull.FromFork() || r.settings.Sweeps.ForkWorkflow == "" {
		return nil, nil
	}
	filter := githubapi.RunFilter{Workflow: r.settings.Sweeps.ForkWorkflow, Event: "workflow_dispatch", Branch: pull.Base.Branch, Since: pull.CreatedAt}
	runs, err := list(ctx, filter)
	if errors.Is(err, githubapi.ErrTooLarge) { // Smoke runs fill the list of an old pull request.
		filter.Actor = githubapi.WorkflowAccount + "[bot]"
		runs, err = list(ctx, filter)
	}
	if errors.Is(err, githubapi.ErrNotFound) {
		return nil, nil
	}
	return runs, err
}

// isForkSweepOf demands the base branch, since a run on any other could use an edited workflow.
func (r *Reader) isForkSweepOf(pull githubapi.Pull, run githubapi.Run) bool {
	if !pull.FromFork() || run.Event != "workflow_dispatch" || run.Workflow != r.settings.Sweeps.ForkWorkflow || run.Head.Branch != pull.Base.Branch {
		return false
	}
	number, _ := r.ReadForkTitle(run.Title)
	return number == pull.Number
}

// resolveForkHeads gives each dispatched run the commit that its title names. The id stays short
// unless exactly one commit of the pull request starts with it.
func (r *Reader) resolveForkHeads(ctx context.Context, runs []githubapi.Run, tip, head string) error {
	for i, run := range runs {
		if run.Event != "workflow_dispatch" {
			continue
		}
		commits, err := r.BranchCommits(ctx, tip, head)
		if err != nil {
			return err
		}
		_, named := r.ReadForkTitle(run.Title)
		if commits = slices.DeleteFunc(slices.Clone(commits), func(c BranchCommit) bool { return !strings.HasPrefix(c.SHA, named) }); len(commits) == 1 {
			named = commits[0].SHA
		}
		runs[i].Head.SHA = named
	}
	return nil
}
