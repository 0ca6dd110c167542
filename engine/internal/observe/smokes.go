package observe

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// dispatchSkew is how far our clock may be from GitHub's.
const dispatchSkew = 5 * time.Minute

const smokeRunsQuestion = "smoke runs"

// listSmokes lists smoke runs of the bot, among which are all of this pull request's. GitHub cannot
// filter them by pull request, and the bot may have made thousands since it opened.
func (o *Observer) listSmokes(ctx context.Context, seen *Observation) ([]githubapi.Run, error) {
	filter := githubapi.RunFilter{Workflow: o.Settings.Smoke.Workflow, Event: "workflow_dispatch", Actor: o.Settings.Bot}
	page, err := shared(o, seen.reuse, smokeRunsQuestion, func() (githubapi.RunPage, error) { return o.GitHub.NewestRuns(ctx, filter) })
	if err != nil {
		return nil, err
	}
	filter.Since = seen.Pull.CreatedAt
	newer := slices.DeleteFunc(slices.Clone(page.Runs), func(run githubapi.Run) bool { return run.CreatedAt.Before(filter.Since) })
	if !page.More || len(newer) < len(page.Runs) {
		return newer, nil
	}
	// Upstream's bot leaves no record of a dispatch.
	if !seen.Snapshot.Candidate.Upstream {
		runs, err := o.recordedSmokes(ctx, seen, filter)
		if errors.Is(err, githubapi.ErrTooLarge) || err == nil && !o.hasEverySmoke(seen, runs) {
			runs, err = o.reportedSmokes(ctx, seen)
		}
		if err != nil || o.hasEverySmoke(seen, runs) {
			return runs, err
		}
	}
	return o.GitHub.Runs(ctx, filter)
}

func smokeRecords(seen *Observation) []snapshot.Record {
	return slices.DeleteFunc(slices.Clone(seen.Snapshot.Records), func(r snapshot.Record) bool { return r.Action != "smoke" || r.Refused != "" })
}

// hasEverySmoke reports whether each smoke record's commit has one of the runs.
func (o *Observer) hasEverySmoke(seen *Observation, runs []githubapi.Run) bool {
	return !slices.ContainsFunc(smokeRecords(seen), func(r snapshot.Record) bool {
		return !slices.ContainsFunc(runs, func(run githubapi.Run) bool { return o.measuredBy(seen, run) == r.Head })
	})
}

// recordedSmokes lists the runs that were created within a lease's term of a smoke record.
func (o *Observer) recordedSmokes(ctx context.Context, seen *Observation, filter githubapi.RunFilter) (runs []githubapi.Run, _ error) {
	for _, r := range smokeRecords(seen) {
		filter.Since = r.Time.Add(-dispatchSkew)
		filter.Until = r.Time.Add(time.Duration(o.Settings.LeaseMinutes)*time.Minute + dispatchSkew)
		listed, err := o.GitHub.Runs(ctx, filter)
		if err != nil {
			return nil, err
		}
		for _, run := range listed {
			if !run.CreatedAt.Before(seen.Pull.CreatedAt) && !slices.ContainsFunc(runs, func(other githubapi.Run) bool { return other.ID == run.ID }) {
				runs = append(runs, run)
			}
		}
	}
	return runs, nil
}

// reportedSmokes reads the smoke runs that the bot's comments name. That needs neither a list nor a clock.
func (o *Observer) reportedSmokes(ctx context.Context, seen *Observation) (runs []githubapi.Run, _ error) {
	read := map[int64]bool{}
	for _, report := range seen.Snapshot.Reports {
		if read[report.Run] {
			continue
		}
		read[report.Run] = true
		run, err := o.GitHub.Run(ctx, report.Run)
		if err != nil && !gone(err) {
			return nil, err
		}
		if run.Event == "workflow_dispatch" && run.Workflow == o.Settings.Smoke.Workflow {
			runs = append(runs, run)
		}
	}
	return runs, nil
}
