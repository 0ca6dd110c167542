package sweep

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Results downloads what an ended run measured, which is nothing if it did not benchmark. For results
// that are gone the error is results.ErrExpired or githubapi.ErrExpired.
func (r *Reader) Results(ctx context.Context, run githubapi.Run) (results.Set, error) {
	return family.Cached(r.Index, func() (results.Set, error) { return download(ctx, r.GitHub, run) }, fmt.Sprint("results ", run.ID, run.Attempt))
}

// download costs the same few calls however large the sweep is, unless it needs the jobs' own artifacts.
func download(ctx context.Context, github *githubapi.Reader, run githubapi.Run) (results.Set, error) {
	listed, more, err := github.ArtifactPage(ctx, run.ID, 1)
	if err == nil && more {
		if set, whole, err := fromAggregates(ctx, github, run, listed); whole || err != nil {
			return set, err
		}
		listed, err = github.Artifacts(ctx, run.ID)
	}
	if err != nil {
		return results.Set{}, err
	}
	return collect(ctx, github, listed)
}

// fromAggregates reads a run's two aggregates without listing its other artifacts, of which seen are the first.
// whole is false if they may not be the last word on each job.
func fromAggregates(ctx context.Context, github *githubapi.Reader, run githubapi.Run, seen []githubapi.Artifact) (_ results.Set, whole bool, _ error) {
	var aggregates []githubapi.Artifact
	collectedAgain := 0
	for _, name := range []string{results.PointsAggregate, results.EvalsAggregate} {
		named, err := github.ArtifactsNamed(ctx, run.ID, name)
		if err != nil || len(named) == 0 && name == results.PointsAggregate {
			return results.Set{}, false, err
		}
		aggregates = append(aggregates, named...)
		if slices.ContainsFunc(named, func(a githubapi.Artifact) bool { return !a.CreatedAt.Before(run.StartedAt) }) {
			collectedAgain++
		}
	}
	// A collector runs after its jobs, and a rerun of a job reruns it. But a rerun may have been cut short.
	if run.Attempt > 1 && (collectedAgain == 0 || collectedAgain == 1 && run.Conclusion != "success") {
		return results.Set{}, false, nil
	}
	set, err := collect(ctx, github, aggregates)
	return set, err == nil && results.Covers(set, described(slices.Concat(seen, aggregates))), err
}

func described(listed []githubapi.Artifact) []results.Artifact {
	artifacts := make([]results.Artifact, len(listed))
	for i, a := range listed {
		artifacts[i] = results.Artifact{ID: a.ID, Name: a.Name, CreatedAt: a.CreatedAt, Expired: a.Expired}
	}
	return artifacts
}

func collect(ctx context.Context, github *githubapi.Reader, listed []githubapi.Artifact) (results.Set, error) {
	byID := map[int64]githubapi.Artifact{}
	for _, a := range listed {
		byID[a.ID] = a
	}
	return results.Collect(ctx, described(listed), func(ctx context.Context, id int64) ([]byte, error) {
		body, err := github.Download(ctx, byID[id])
		if err != nil {
			return nil, err
		}
		defer func() { _ = body.Close() }()
		// One byte over the limit is enough for the reader to refuse it.
		return io.ReadAll(io.LimitReader(body, results.MaxArchiveBytes+1))
	})
}
