package pullcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/pullinput"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// judgeSweeps compares the sweeps that the policy asks for, and adds what still stands to the input and the verdict.
func (r review) judgeSweeps(ctx context.Context, in *pullinput.Input, verdict *Verdict) error {
	comparisons := map[int64]results.Comparison{}
	for range r.Runs {
		next, err := decide.SweepToCompare(ctx, r.Policy, *in)
		if err != nil {
			return err
		}
		if next.ID == 0 {
			break
		}
		compared, comparison, err := r.compare(ctx, next)
		if err != nil {
			return fmt.Errorf("sweep %d: %w", next.ID, err)
		}
		in.Compared, comparisons[next.ID] = append(in.Compared, compared), comparison
	}
	standing, err := decide.Sweeps(ctx, r.Policy, *in)
	in.Judged, verdict.Compared = standing.Judged, comparisons[standing.Final]
	verdict.Findings = append(verdict.Findings, standing.Findings...)
	return err
}

func (r review) compare(ctx context.Context, next decide.NextSweep) (compared pullinput.Compared, comparison results.Comparison, err error) {
	i := slices.IndexFunc(r.Runs, func(run githubapi.Run) bool { return run.ID == next.ID })
	if i < 0 {
		return compared, comparison, errors.New("data.klaud.pullcheck.plan names it, but it is not among input.sweeps")
	}
	compared = pullinput.Compared{ID: next.ID, Conclusion: r.Runs[i].Conclusion}
	measured, err := r.Results(ctx, r.Runs[i], next.WithEvals)
	if err != nil || (measured.Empty() && len(measured.Problems) == 0) {
		return compared, comparison, err
	}
	comparison, source, err := r.Compare(ctx, r.Runs[i], measured)
	if err != nil {
		return compared, comparison, err
	}
	coverage, err := r.Policy.Coverage(ctx, comparison)
	if err != nil {
		return compared, comparison, err
	}
	compared.Baseline, compared.Short, compared.Measured, compared.Unmeasured = string(source), coverage.Short, coverage.Measured, coverage.Unmeasured
	compared.Findings, err = decide.Results(ctx, r.Policy, comparison)
	return compared, comparison, err
}
