package sweep

import (
	"context"
	"fmt"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Results downloads what an ended run measured, which is nothing if it did not benchmark. For results
// that are gone the error is results.ErrExpired or githubapi.ErrExpired.
func (r *Reader) Results(ctx context.Context, run githubapi.Run) (results.Set, error) {
	return r.ResultsWithin(ctx, run, results.Limits{})
}

// ResultsWithin is Results for a caller that is short of API calls.
func (r *Reader) ResultsWithin(ctx context.Context, run githubapi.Run, limits results.Limits) (results.Set, error) {
	ended := results.Run{Store: store{r.GitHub, run.ID}, Once: run.Attempt == 1, Passed: run.Conclusion == "success"}
	if !ended.Once {
		ended.Rerun = run.StartedAt
	}
	return family.Cached(r.Index, func() (results.Set, error) { return results.Collect(ctx, ended, limits) }, fmt.Sprint("results ", run.ID, run.Attempt, limits))
}

// store is the artifacts of one run on GitHub.
type store struct {
	github *githubapi.Reader
	run    int64
}

func (s store) Page(ctx context.Context, number int) ([]results.Artifact, int, error) {
	listed, last, err := s.github.ArtifactPage(ctx, s.run, number)
	return described(listed), last, err
}

func (s store) Named(ctx context.Context, name string) ([]results.Artifact, error) {
	listed, err := s.github.ArtifactsNamed(ctx, s.run, name)
	return described(listed), err
}

func (s store) Download(ctx context.Context, a results.Artifact) ([]byte, error) {
	body, err := s.github.Download(ctx, githubapi.Artifact{ID: a.ID, Name: a.Name})
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	// One byte over the limit is enough for the reader to refuse it.
	return io.ReadAll(io.LimitReader(body, results.MaxArchiveBytes+1))
}

func described(listed []githubapi.Artifact) []results.Artifact {
	artifacts := make([]results.Artifact, len(listed))
	for i, a := range listed {
		artifacts[i] = results.Artifact{ID: a.ID, Name: a.Name, CreatedAt: a.CreatedAt, Expired: a.Expired}
	}
	return artifacts
}
