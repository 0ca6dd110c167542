package observe

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// readPlanned adds what the head's runs measure, from which the policy estimates GPU hours.
func (o *Observer) readPlanned(ctx context.Context, seen *Observation) error {
	candidate := seen.Snapshot.Candidate
	plan, err := o.Index.Plan(ctx, seen.Pull.Head.SHA, candidate.Keys)
	if err != nil {
		return err
	}
	candidate.Runners = nil
	for _, need := range plan.Needs {
		candidate.Runners = append(candidate.Runners, need.Runner)
	}
	seen.Snapshot.Evidence.Planned = &snapshot.Planned{Smoke: sizesOf(plan.Smoke), Sweep: sizesOf(plan.Sweep)}
	return nil
}

func sizesOf(expected results.Expected) (sizes []snapshot.PlannedPoint) {
	add := func(setup results.Setup, conc int) {
		size := snapshot.PlannedPoint{Conc: conc}
		for _, role := range []results.Role{setup.Prefill, setup.Decode} {
			size.Workers += role.Workers
			size.GPUs += role.Workers * role.TP * role.PP * role.PCP
		}
		sizes = append(sizes, size)
	}
	for _, point := range expected.Points {
		add(point.Setup, point.Conc)
	}
	for _, eval := range expected.Evals {
		add(eval.Setup, eval.Conc)
	}
	return sizes
}

// readEarlierAttempts adds the jobs that ran before each run's newest attempt.
func (o *Observer) readEarlierAttempts(ctx context.Context, seen *Observation) error {
	for i := range seen.Snapshot.Runs {
		run := &seen.Snapshot.Runs[i]
		if run.Attempt == 1 {
			continue
		}
		all, err := o.allJobs(ctx, seen, *run)
		if err != nil {
			return err
		}
		for attempt := 1; attempt < run.Attempt; attempt++ {
			ran := slices.DeleteFunc(jobsOf(all, attempt), func(job snapshot.Job) bool { return job.Copied || !job.Started })
			run.EarlierAttempts = append(run.EarlierAttempts, snapshot.Attempt{Attempt: attempt, Jobs: ran})
		}
	}
	return nil
}

func (o *Observer) allJobs(ctx context.Context, seen *Observation, run snapshot.Run) ([]githubapi.Job, error) {
	if seen.Runs[run.ID].Live() {
		return o.GitHub.Jobs(ctx, run.ID)
	}
	return o.endedJobs(ctx, run)
}
