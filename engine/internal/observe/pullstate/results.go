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

// callsOfASweep is what the results of one sweep may cost. The other 18 of a check's 25 calls are for the pull request.
const callsOfASweep = 7

// Results downloads what one of the pull request's sweeps measured.
func (s *State) Results(ctx context.Context, run githubapi.Run, withEvals bool) (results.Set, error) {
	if s.wasIdle(ctx, run) {
		return results.Set{}, nil
	}
	measured, err := s.download(ctx, run, withEvals)
	if !withEvals {
		measured.Evals = nil
	}
	return usable(run, measured, err)
}

// ExactResults is Results at any cost in API calls, so that it knows the newest row of every point.
func (s *State) ExactResults(ctx context.Context, run githubapi.Run, withEvals bool) (results.Set, error) {
	measured, err := s.sweeps.ResultsWithin(ctx, run, results.Limits{NoEvals: !withEvals})
	return usable(run, measured, err)
}

func usable(run githubapi.Run, measured results.Set, err error) (results.Set, error) {
	switch {
	case errors.Is(err, results.ErrExpired) || errors.Is(err, githubapi.ErrExpired):
		return measured, fmt.Errorf("%w: its results have expired; run a new sweep", githubapi.ErrUnobserved)
	case err == nil && measured.Empty() && len(measured.Problems) > 0 && run.Conclusion == "success":
		// Unreadable rows only warn, but a gate that could read none must not pass.
		return measured, fmt.Errorf("none of its results can be read; %s: %s", measured.Problems[0].Source, measured.Problems[0].Detail)
	}
	return measured, err
}

func (s *State) download(ctx context.Context, run githubapi.Run, withEvals bool) (results.Set, error) {
	if known, read := s.measured[run.ID]; read {
		return known, nil
	}
	// A brief run is read whole, because wasIdle may take it as an example for others.
	whole := withEvals || isBrief(run)
	measured, err := s.sweeps.ResultsWithin(ctx, run, results.Limits{Calls: callsOfASweep, NoEvals: !whole})
	if err == nil && whole {
		s.measured[run.ID] = measured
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
