// Package sweep finds a pull request's sweeps, reads their results and tells which heads they
// still speak for.
package sweep

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// List returns the runs of the sweep workflow that a pull request started, newest first.
//
// Not all of them benchmark. A label that means nothing to the workflow gives a run that
// concludes "skipped"; a push without a sweep label, or with [skip-sweep], one that concludes
// "success" and has no results.
func List(ctx context.Context, github *githubapi.Reader, pull githubapi.Pull, workflow string) ([]githubapi.Run, error) {
	runs, err := github.Runs(ctx, githubapi.RunFilter{Workflow: workflow, Event: "pull_request", Branch: pull.Head.Branch})
	runs = slices.DeleteFunc(runs, func(run githubapi.Run) bool { return !StartedBy(pull, run) })
	slices.SortFunc(runs, NewestFirst)
	return runs, err
}

// NewestFirst orders runs by creation.
func NewestFirst(a, b githubapi.Run) int {
	return cmp.Or(b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(b.ID, a.ID))
}

// StartedBy reports whether run is the pull request's. A branch's name is not enough: forks
// share names, and a closed pull request leaves its runs to the next one on its branch.
func StartedBy(pull githubapi.Pull, run githubapi.Run) bool {
	return run.Event == "pull_request" &&
		run.Head.Branch == pull.Head.Branch &&
		strings.EqualFold(run.Head.Repository, pull.Head.Repository) &&
		!run.CreatedAt.Before(pull.CreatedAt) &&
		(pull.Open || !run.CreatedAt.After(pull.ClosedAt)) &&
		(len(run.Pulls) == 0 || !pull.Open || slices.Contains(run.Pulls, pull.Number))
}

// Results downloads what a run measured, which is nothing if it did not benchmark. For results
// that are gone the error is results.ErrExpired or githubapi.ErrExpired.
func Results(ctx context.Context, github *githubapi.Reader, runID int64) (results.Set, error) {
	listed, err := github.Artifacts(ctx, runID)
	if err != nil {
		return results.Set{}, err
	}
	artifacts := make([]results.Artifact, len(listed))
	byID := map[int64]githubapi.Artifact{}
	for i, a := range listed {
		artifacts[i], byID[a.ID] = results.Artifact{ID: a.ID, Name: a.Name, CreatedAt: a.CreatedAt, Expired: a.Expired}, a
	}
	return results.Collect(ctx, artifacts, func(ctx context.Context, id int64) ([]byte, error) {
		body, err := github.Download(ctx, byID[id])
		if err != nil {
			return nil, err
		}
		defer func() { _ = body.Close() }()
		// One byte over the limit is enough for the reader to refuse it.
		return io.ReadAll(io.LimitReader(body, results.MaxArchiveBytes+1))
	})
}
