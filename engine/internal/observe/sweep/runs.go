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

// Hint is an attempt of a run that lists may not show yet. Its ID is 0 if there is none, and its Attempt if that is not known.
type Hint struct {
	ID      int64
	Attempt int
}

// List returns the sweeps of a pull request against tip, newest first. Each has as its head the commit
// that it measured.
//
// Not all of them benchmark. A label that means nothing to the workflow gives a run that
// concludes "skipped"; a push without a sweep label, or with [skip-sweep], one that concludes
// "success" and has no results.
func (r *Reader) List(ctx context.Context, pull githubapi.Pull, tip string, hint Hint) ([]githubapi.Run, error) {
	listed, err := r.list(ctx, pull, r.GitHub.Runs)
	if err != nil {
		return nil, err
	}
	isHinted := func(run githubapi.Run) bool { return run.ID == hint.ID }
	if i := slices.IndexFunc(listed, isHinted); hint.ID != 0 && (i < 0 || hint.Attempt == 0 || listed[i].Attempt < hint.Attempt) {
		unread := githubapi.Run{ID: hint.ID}
		if i >= 0 {
			unread = unread.FilledFrom(listed[i])
		}
		listed = append(slices.DeleteFunc(listed, isHinted), unread)
	}
	return r.confirm(ctx, pull, tip, listed)
}

// Relist is List for a caller that listed the known sweeps a moment ago. It reads only the newest page of each list.
func (r *Reader) Relist(ctx context.Context, pull githubapi.Pull, tip string, known []githubapi.Run) ([]githubapi.Run, error) {
	listed, err := r.list(ctx, pull, func(ctx context.Context, filter githubapi.RunFilter) ([]githubapi.Run, error) {
		page, err := r.GitHub.NewestRuns(ctx, filter)
		return page.Runs, err
	})
	if err != nil {
		return nil, err
	}
	for _, old := range known {
		i := slices.IndexFunc(listed, func(run githubapi.Run) bool { return run.ID == old.ID })
		if i < 0 {
			listed = append(listed, old)
		} else if listed[i].Attempt < old.Attempt || listed[i].Attempt == old.Attempt && !old.Live() { // An attempt ends only once.
			listed[i] = old
		}
	}
	return r.confirm(ctx, pull, tip, listed)
}

type listRuns func(context.Context, githubapi.RunFilter) ([]githubapi.Run, error)

func (r *Reader) list(ctx context.Context, pull githubapi.Pull, runs listRuns) ([]githubapi.Run, error) {
	// Without the time, a fork's branch called main would list the runs of all such branches.
	listed, err := runs(ctx, githubapi.RunFilter{Workflow: r.settings.Lifecycle.SweepWorkflow, Event: "pull_request", Branch: pull.Head.Branch, Since: pull.CreatedAt})
	if errors.Is(err, githubapi.ErrNotFound) {
		return nil, fmt.Errorf("%w: %w", ErrNoWorkflow, err)
	} else if err != nil {
		return nil, err
	}
	dispatched, err := r.listForFork(ctx, pull, runs)
	return slices.DeleteFunc(append(listed, dispatched...), func(run githubapi.Run) bool { return !r.isSweepOf(pull, run) }), err
}

func (r *Reader) confirm(ctx context.Context, pull githubapi.Pull, tip string, listed []githubapi.Run) ([]githubapi.Run, error) {
	var runs []githubapi.Run
	for _, run := range listed {
		// Lists lag, and the end of a run brings only one event. So a run that seems live is read by its id.
		if run.Live() {
			now, err := r.GitHub.Run(ctx, run.ID)
			if err != nil {
				return nil, err
			}
			run = now.FilledFrom(run)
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
		sameSource(pull, run) &&
		(run.CreatedAt.IsZero() || !run.CreatedAt.Before(pull.CreatedAt)) &&
		(pull.Open || !run.CreatedAt.After(pull.ClosedAt)) &&
		(len(run.Pulls) == 0 || !pull.Open || slices.Contains(run.Pulls, pull.Number))
}

// sameSource goes by the commit or the number where one side does not name its repository.
func sameSource(pull githubapi.Pull, run githubapi.Run) bool {
	if strings.EqualFold(run.Head.Repository, pull.Head.Repository) {
		return true
	}
	unnamed := run.Head.Repository == "" || pull.Head.Repository == ""
	return unnamed && (run.Head.SHA == pull.Head.SHA || slices.Contains(run.Pulls, pull.Number))
}
