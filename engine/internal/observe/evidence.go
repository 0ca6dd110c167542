package observe

import (
	"context"
	"errors"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// Complete adds to a glance the evidence: causes of failures, the head's check, the state of main,
// the memory knob, the planned points, the final sweep's results and capacity.
func (o *Observer) Complete(ctx context.Context, seen *Observation) error {
	if seen.Snapshot.Candidate == nil || len(seen.Snapshot.Commits) == 0 {
		return nil
	}
	evidence := &snapshot.Evidence{}
	seen.Snapshot.Evidence = evidence
	for _, read := range []func(context.Context, *Observation) error{
		o.completeRuns, o.readHungJobs, o.readEarlierAttempts, o.readRecentFailures,
		o.readCheck, o.readMain, o.readFamily, o.readPlanned, o.readCapacity, o.readSweep,
	} {
		err := read(ctx, seen)
		// Someone's push can remove or break the config. That is a fact about the head, not a failure to see it.
		if errors.Is(err, family.ErrUnfit) {
			evidence.Findings = append(evidence.Findings, report.Finding{Rule: "lifecycle/check-fails", Severity: report.Error, Message: err.Error()})
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (o *Observer) readCheck(ctx context.Context, seen *Observation) error {
	findings, err := o.Check(ctx, seen.Main, seen.Pull.Head.SHA, seen.Pull)
	for _, finding := range findings {
		finding.Source, finding.Message, finding.MessageZh = "", o.Mask(finding.Message), o.Mask(finding.MessageZh)
		seen.Snapshot.Evidence.Findings = append(seen.Snapshot.Evidence.Findings, finding)
	}
	return err
}

func (o *Observer) readMain(ctx context.Context, seen *Observation) error {
	evidence, head, keys := seen.Snapshot.Evidence, seen.Pull.Head.SHA, seen.Snapshot.Candidate.Keys
	evidence.Main.SHA = seen.Main
	base, err := o.Index.MergeBase(ctx, seen.Main, head)
	if err != nil {
		return err
	}
	if base != seen.Main {
		merge, err := o.Index.Merge(ctx, head, seen.Main)
		if err != nil {
			return err
		}
		evidence.Main.Conflicts = merge.Conflicts
	}
	if evidence.Main.ChangesInputs, err = o.Sweeps.InputsDiffer(base, seen.Main, keys); err != nil {
		return err
	}
	scope, err := o.Sweeps.Scope(ctx, seen.Main, head)
	evidence.Changelog.HasEntry = err == nil && !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(scope.Keys(), key) })
	return err
}

// readSweep compares the results of the newest green sweep that benchmarked anything.
func (o *Observer) readSweep(ctx context.Context, seen *Observation) error {
	s := &seen.Snapshot
	for _, run := range slices.Backward(s.Runs) {
		if run.Kind != snapshot.Sweep || run.Conclusion != "success" || repairedSince(s.Commits, run.Head) || !o.benchmarks(run) {
			continue
		}
		comparison, expired, err := o.compare(ctx, seen, run)
		if s.Evidence.Sweep = (&snapshot.SweepResults{Run: run.ID, Expired: expired}); expired || err != nil {
			return err
		}
		coverage, err := o.Policy.Coverage(ctx, comparison)
		s.Results, s.Evidence.Sweep.Uncovered = &comparison, coverage.Uncovered
		return err
	}
	return nil
}
