package observe

import (
	"context"
	"errors"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// maxJobsOfPartialResults is the largest lost run whose comment shows what it did measure.
// A larger one takes dozens of calls to download and to post, and its rerun reports it all again.
const maxJobsOfPartialResults = 40

// AddResults adds to the snapshot what some runs have measured so far, and the record of those that have
// ended, for the comments on their attempts.
func (o *Observer) AddResults(ctx context.Context, seen *Observation, runs []int64) error {
	// This is the last read before an action's first write.
	if err := o.checkQuota(); err != nil {
		return err
	}
	if evidence := seen.Snapshot.Evidence; evidence != nil && len(runs) > 0 {
		evidence.Record = o.judgedRecord(seen)
	}
	for i, run := range seen.Snapshot.Runs {
		lost := run.Conclusion != "" && run.Conclusion != "success"
		if !slices.Contains(runs, run.ID) || lost && len(run.Jobs) > maxJobsOfPartialResults {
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
