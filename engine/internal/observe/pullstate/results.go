package pullstate

import (
	"context"
	"errors"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

// Results downloads what one of the pull request's sweeps measured.
func (s *State) Results(ctx context.Context, run githubapi.Run) (results.Set, error) {
	measured, err := s.sweeps.Results(ctx, run)
	switch {
	case errors.Is(err, results.ErrExpired) || errors.Is(err, githubapi.ErrExpired):
		return measured, fmt.Errorf("%w: its results have expired; run a new sweep", githubapi.ErrUnobserved)
	case err == nil && measured.Empty() && len(measured.Problems) > 0 && run.Conclusion == "success":
		// Unreadable rows only warn, but a gate that could read none must not pass.
		return measured, fmt.Errorf("none of its results can be read; %s: %s", measured.Problems[0].Source, measured.Problems[0].Detail)
	}
	return measured, err
}

// Compare sets a sweep's results beside their baseline, and beside what its changelog entries asked for.
func (s *State) Compare(ctx context.Context, run githubapi.Run, measured results.Set) (results.Comparison, sweep.BaselineSource, error) {
	head := run.Head.SHA
	if !client.IsCommitID(head) { // A force push has removed the commit that a fork's sweep names.
		head = s.Pull.Head.SHA
	}
	if err := s.sweeps.Fetch(ctx, head); err != nil {
		return results.Comparison{}, "", err
	}
	scope, err := s.sweeps.Scope(ctx, s.tip, head)
	if err != nil {
		return results.Comparison{}, "", err
	}
	planned, err := scope.Plan(ctx)
	if err != nil {
		return results.Comparison{}, "", err
	}
	return s.sweeps.Compare(ctx, sweep.Measured{Pull: s.Pull, Tip: s.tip, Head: head, Expected: matrix.Expect(planned), Results: measured})
}
