package observe

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// AddResults adds to the snapshot what some runs have measured so far, for the comments on their attempts.
func (o *Observer) AddResults(ctx context.Context, seen *Observation, runs []int64) error {
	for i, run := range seen.Snapshot.Runs {
		if !slices.Contains(runs, run.ID) {
			continue
		}
		comparison, _, err := o.compare(ctx, seen, run)
		if errors.Is(err, family.ErrUnfit) { // Someone's push has broken the config, so the comment has no table.
			continue
		} else if err != nil {
			return err
		}
		seen.Snapshot.Runs[i].Results = &comparison
	}
	return nil
}

// compare sets what a run has measured beside the baseline, and reports whether its results have expired.
func (o *Observer) compare(ctx context.Context, seen *Observation, run snapshot.Run) (_ results.Comparison, expired bool, err error) {
	plan, err := o.Index.Plan(ctx, run.Head, seen.Snapshot.Candidate.Keys)
	if err != nil {
		return results.Comparison{}, false, err
	}
	m := sweep.Measured{Pull: seen.Pull, Tip: seen.Main, Head: run.Head, Expected: plan.Sweep}
	if run.Kind == snapshot.Smoke {
		m.Expected = plan.Smoke
	}
	if !seen.Runs[run.ID].Live() {
		m.Results, err = o.Sweeps.Results(ctx, seen.Runs[run.ID])
	}
	if expired = gone(err); err != nil && !expired {
		return results.Comparison{}, false, err
	}
	comparison, source, err := o.Sweeps.Compare(ctx, m)
	if err == nil && source != sweep.FromFrozen {
		o.assume(seen, "baseline", nil)
	}
	return comparison, expired, err
}

// benchmarks tells a sweep from a run of its workflow that only checked the changelog, and so has no results to fetch.
func (o *Observer) benchmarks(run snapshot.Run) bool {
	onGPU := func(label string) bool {
		return !slices.ContainsFunc(o.Settings.HostedRunners, func(prefix string) bool { return strings.HasPrefix(label, prefix) })
	}
	return slices.ContainsFunc(run.Jobs, func(job snapshot.Job) bool {
		return job.Conclusion != "skipped" && slices.ContainsFunc(job.Labels, onGPU)
	})
}
