package pullcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/pullinput"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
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
	run := r.Runs[i]
	measured, err := r.Results(ctx, run, next.WithEvals)
	if err != nil {
		return compared, comparison, err
	}
	compared, comparison, err = r.judgeResults(ctx, run, measured)
	guessed := slices.ContainsFunc(measured.Problems, func(fault results.RowFault) bool { return fault.Kind == results.Unordered })
	if err != nil || !guessed || !slices.ContainsFunc(compared.Findings, func(finding report.Finding) bool { return finding.Severity == report.Error }) {
		return compared, comparison, err
	}
	// A block must not rest on a row that a rerun has replaced, and only the jobs' own artifacts can tell.
	if measured, err = r.ExactResults(ctx, run, next.WithEvals); err != nil {
		return compared, comparison, err
	}
	return r.judgeResults(ctx, run, measured)
}

func (r review) judgeResults(ctx context.Context, run githubapi.Run, measured results.Set) (compared pullinput.Compared, comparison results.Comparison, err error) {
	compared = pullinput.Compared{ID: run.ID, Conclusion: run.Conclusion}
	if measured.Empty() && len(measured.Problems) == 0 {
		return compared, comparison, nil
	}
	comparison, source, err := r.Compare(ctx, run, measured)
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
