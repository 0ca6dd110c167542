package pullcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
)

// plan is the answer of data.klaud.pullcheck.plan.
type plan struct {
	Order   []step `json:"order"`
	Waiting bool   `json:"waiting"`
}

type step struct {
	ID int64 `json:"id"`
	// Own is whether the sweep speaks for the head.
	Own bool `json:"own"`
	// Ignore lists the rules that this sweep is no evidence for.
	Ignore []string `json:"ignore"`
}

// judgeSweeps compares sweeps in the policy's order until one has passed with benchmark results,
// and adds what it finds to the situation and the verdict.
func (r review) judgeSweeps(ctx context.Context, s *situation, verdict *Verdict) error {
	var chosen plan
	if err := r.policy.Eval(ctx, "data.klaud.pullcheck.plan", s, &chosen); err != nil {
		return err
	}
	verdict.Waiting = chosen.Waiting
	evalsCleared := false
	for _, next := range chosen.Order {
		i := slices.IndexFunc(r.runs, func(run githubapi.Run) bool { return run.ID == next.ID })
		if i < 0 {
			return fmt.Errorf("data.klaud.pullcheck.plan names run %d, which is not among input.sweeps", next.ID)
		}
		run := r.runs[i]
		measured, err := r.resultsOf(ctx, run)
		if err != nil {
			return err
		}
		if evalsCleared {
			measured.Evals = nil
		}
		if measured.Empty() && len(measured.Problems) == 0 {
			continue
		}
		next.Own = next.Own && len(s.Judged) == 0
		judged, err := r.judgeSweep(ctx, run, measured, next, verdict)
		if err != nil {
			return fmt.Errorf("sweep %d: %w", run.ID, err)
		}
		s.Judged = append(s.Judged, judged)
		if run.Conclusion == "success" && len(measured.Points) > 0 {
			break
		}
		evalsCleared = evalsCleared || run.Conclusion == "success"
	}
	return nil
}

func (r review) resultsOf(ctx context.Context, run githubapi.Run) (results.Set, error) {
	measured, err := sweep.Results(ctx, r.GitHub, run.ID)
	switch {
	case errors.Is(err, results.ErrExpired) || errors.Is(err, githubapi.ErrExpired):
		return measured, fmt.Errorf("%w: the results of sweep %d have expired; run a new sweep", githubapi.ErrUnobserved, run.ID)
	case err != nil:
		return measured, fmt.Errorf("sweep %d: %w", run.ID, err)
	case measured.Empty() && len(measured.Problems) > 0 && run.Conclusion == "success":
		// Unreadable rows only warn, but a gate that could read none must not pass.
		problem := measured.Problems[0]
		return measured, fmt.Errorf("no result of sweep %d can be read; %s: %s", run.ID, problem.Source, problem.Detail)
	default:
		return measured, nil
	}
}

// judgeSweep adds a sweep's findings to the verdict. Of any but the head's own only errors
// stand, and only those that a later sweep has not reported.
func (r review) judgeSweep(ctx context.Context, run githubapi.Run, measured results.Set, as step, verdict *Verdict) (judgedSweep, error) {
	compared, source, err := r.compare(ctx, run.Head.SHA, measured)
	if err != nil {
		return judgedSweep{}, err
	}
	findings, err := decide.Results(ctx, r.policy, compared)
	if err != nil {
		return judgedSweep{}, err
	}
	findings = slices.DeleteFunc(findings, func(finding report.Finding) bool {
		repeats := func(f report.Finding) bool {
			return f.Rule == finding.Rule && f.Severity == finding.Severity && slices.Equal(f.Configs, finding.Configs)
		}
		stands := finding.Severity == report.Error && !slices.ContainsFunc(verdict.Findings, repeats)
		return slices.Contains(as.Ignore, finding.Rule) || (!as.Own && !stands)
	})
	if as.Own {
		verdict.Compared = compared
	}
	verdict.Findings = append(verdict.Findings, findings...)
	return judgedSweep{run.ID, run.Conclusion, source, report.New(findings).Count(report.Error)}, nil
}
