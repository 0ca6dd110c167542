package observe

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// readHungJobs gives a cause to the jobs that we cancelled as hung. GitHub shows them only as
// cancelled, like preempted ones, so the ledger tells them apart.
func (o *Observer) readHungJobs(ctx context.Context, seen *Observation) error {
	s := &seen.Snapshot
	for _, run := range s.Runs {
		if seen.Runs[run.ID].Live() || repairedSince(s.Commits, run.Head) {
			continue
		}
		for i, job := range run.Jobs {
			recorded := slices.ContainsFunc(s.Records, func(r snapshot.Record) bool { return slices.Contains(r.Jobs, job.ID) })
			if !recorded || job.Conclusion != "cancelled" {
				continue
			}
			failure, err := o.causeOfHang(ctx, run, job)
			if err != nil {
				return err
			}
			run.Jobs[i].TimedOut, run.Jobs[i].Failure = true, failure
		}
	}
	return nil
}

func (o *Observer) causeOfHang(ctx context.Context, run snapshot.Run, job snapshot.Job) (*snapshot.Failure, error) {
	all, err := o.endedJobs(ctx, run)
	if err != nil {
		return nil, err
	}
	job.Conclusion = "timed_out"
	run.Jobs = []snapshot.Job{job}
	if err := o.diagnose(ctx, &run, all); err != nil {
		return nil, err
	}
	// The cancellation at the end of the log is our own.
	if failure := run.Jobs[0].Failure; failure != nil && failure.Class != "preempted" {
		return failure, nil
	}
	return &snapshot.Failure{Class: "unknown"}, nil
}
