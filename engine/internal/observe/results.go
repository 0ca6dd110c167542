package observe

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
)

// Compare sets what a run has measured beside the baseline, and reports whether its results have expired.
func (o *Observer) Compare(ctx context.Context, seen *Observation, run snapshot.Run) (_ results.Comparison, expired bool, err error) {
	keys := seen.Snapshot.Candidate.Keys
	plan, err := o.Index.Plan(ctx, run.Head, keys)
	if err != nil {
		return results.Comparison{}, false, err
	}
	in := results.Inputs{Expected: plan.Sweep, Names: o.Names}
	if run.Kind == snapshot.Smoke {
		in.Expected = plan.Smoke
	}
	if in.Measured, err = o.measurements(ctx, seen, run); err != nil && !gone(err) {
		return results.Comparison{}, false, err
	}
	expired = err != nil
	if in.Baseline, err = o.baseline(ctx, seen); err != nil {
		return results.Comparison{}, false, err
	}
	if in.Floors, err = o.floors(seen.Main); err != nil {
		return results.Comparison{}, false, err
	}
	return results.Compare(in), expired, nil
}

// floors come from the base, where the pull request cannot lower them.
func (o *Observer) floors(main string) (*results.Floors, error) {
	recipes, err := o.Index.Recipes(main)
	if err != nil {
		return nil, err
	}
	return recipes.Project.Floors()
}

func (o *Observer) measurements(ctx context.Context, seen *Observation, run snapshot.Run) (results.Set, error) {
	id := attemptID{run.ID, run.Attempt}
	if set, known := o.measured[id]; known || seen.Runs[run.ID].Live() {
		return set, nil
	}
	set, err := sweep.Results(ctx, o.Hub, run.ID)
	if err == nil {
		o.measured[id] = set
	}
	return set, err
}

// baseline is the one frozen in the body if the bot sealed it, since anyone with access can edit a body.
func (o *Observer) baseline(ctx context.Context, seen *Observation) (results.Set, error) {
	if frozen, err := record.Thaw(seen.Pull.Body); err == nil && strings.EqualFold(seen.Pull.Author, o.Settings.Bot) {
		if sealed, err := sweep.Sealed(ctx, o.Hub, seen.Snapshot.Commits[0].SHA, o.Settings.Bot, frozen.Hash); sealed || err != nil {
			return frozen.Baseline.Set, err
		}
	}
	o.assume(seen, "baseline", nil)
	base, err := o.MergeBase(ctx, seen.Main, seen.Pull.Head.SHA)
	if err != nil {
		return results.Set{}, err
	}
	before, err := o.Index.Plan(ctx, base, seen.Snapshot.Candidate.Keys)
	if err != nil {
		return results.Set{}, err
	}
	published, err := o.Dashboard.Baseline(ctx, before.Sweep)
	return published.Set, err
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
