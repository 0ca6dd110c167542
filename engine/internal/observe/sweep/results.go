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
	return family.Cached(r.Index, func() (results.Set, error) { return download(ctx, r.GitHub, run.ID) }, fmt.Sprint("results ", run.ID, run.Attempt))
}

func download(ctx context.Context, github *githubapi.Reader, runID int64) (results.Set, error) {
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
