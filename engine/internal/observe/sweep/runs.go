package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// ErrNoWorkflow means that the repository has no workflow that would sweep the pull request.
var ErrNoWorkflow = errors.New("the repository has no sweep workflow")

// List returns the sweeps of a pull request against tip, newest first. Each has as its head the commit
// that it measured. hint is a run that lists may not show yet, or 0.
//
// Not all of them benchmark. A label that means nothing to the workflow gives a run that
// concludes "skipped"; a push without a sweep label, or with [skip-sweep], one that concludes
// "success" and has no results.
func (r *Reader) List(ctx context.Context, pull githubapi.Pull, tip string, hint int64) ([]githubapi.Run, error) {
	listed, err := r.GitHub.Runs(ctx, githubapi.RunFilter{Workflow: r.settings.Lifecycle.SweepWorkflow, Event: "pull_request", Branch: pull.Head.Branch})
	if errors.Is(err, githubapi.ErrNotFound) {
		return nil, fmt.Errorf("%w: %w", ErrNoWorkflow, err)
	} else if err != nil {
		return nil, err
	}
	dispatched, err := r.listForFork(ctx, pull)
	if err != nil {
		return nil, err
	}
	listed = slices.DeleteFunc(append(listed, dispatched...), func(run githubapi.Run) bool { return run.ID == hint || !r.isSweepOf(pull, run) })
	if hint != 0 {
		listed = append(listed, githubapi.Run{ID: hint})
	}
	var runs []githubapi.Run
	for _, run := range listed {
		// Lists lag, and the end of a run brings only one event. So a run that seems live is read by its id.
		if run.Live() {
			if run, err = r.GitHub.Run(ctx, run.ID); err != nil {
				return nil, err
			}
		}
		if r.isSweepOf(pull, run) {
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, NewestFirst)
	return runs, r.resolveForkHeads(ctx, runs, tip, pull.Head.SHA)
}

func (r *Reader) isSweepOf(pull githubapi.Pull, run githubapi.Run) bool {
	return run.Workflow == r.settings.Lifecycle.SweepWorkflow && startedBy(pull, run) || r.isForkSweepOf(pull, run)
}

// NewestFirst orders runs by creation.
func NewestFirst(a, b githubapi.Run) int {
	return cmp.Or(b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(b.ID, a.ID))
}

// startedBy reports whether run is the pull request's. A branch's name is not enough: forks
// share names, and a closed pull request leaves its runs to the next one on its branch.
func startedBy(pull githubapi.Pull, run githubapi.Run) bool {
	return run.Event == "pull_request" &&
		run.Head.Branch == pull.Head.Branch &&
		strings.EqualFold(run.Head.Repository, pull.Head.Repository) &&
		!run.CreatedAt.Before(pull.CreatedAt) &&
		(pull.Open || !run.CreatedAt.After(pull.ClosedAt)) &&
		(len(run.Pulls) == 0 || !pull.Open || slices.Contains(run.Pulls, pull.Number))
}
