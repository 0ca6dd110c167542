package observe

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// readRecentFailures adds the failed jobs of the other candidates, so that the policy can tell a shared cause.
// They come from comments alone, which makes them the same whether one pull request is reconciled or all.
func (o *Observer) readRecentFailures(ctx context.Context, seen *Observation) error {
	s := &seen.Snapshot
	if !awaitsRetry(s.Runs) {
		return nil
	}
	var hours float64
	if err := o.Policy.Setting("shared_causes.hours", &hours); err != nil {
		return err
	}
	since := s.Time.Add(-time.Duration(hours * float64(time.Hour)))
	others, err := o.recentCandidates(ctx, since)
	if err != nil {
		return err
	}
	var ended []*endedRun
	for _, run := range s.Runs {
		ended = append(ended, o.endedRun(run.ID, run.Attempt))
	}
	failures := o.failuresOf(s.Pull.Number, append(o.keptRuns(seen.Comments), ended...))
	for _, number := range others {
		if number == s.Pull.Number {
			continue
		}
		kept, err := shared(o, true, failuresQuestion(number), func() ([]snapshot.JobFailure, error) {
			comments, err := o.GitHub.Comments(ctx, number)
			return o.KeptFailures(number, comments), err
		})
		if err != nil {
			return err
		}
		failures = append(failures, kept...)
	}
	s.Evidence.RecentFailures = slices.DeleteFunc(failures, func(failure snapshot.JobFailure) bool { return failure.Time.Before(since) })
	return nil
}

// awaitsRetry reports whether a run that still matters was lost to infrastructure. No other has causes.
func awaitsRetry(runs []snapshot.Run) bool {
	return slices.ContainsFunc(runs, func(run snapshot.Run) bool {
		return slices.ContainsFunc(run.Jobs, func(job snapshot.Job) bool { return job.Failure != nil && job.Failure.Class == "infra" })
	})
}

// recentCandidates lists the pull requests that may be candidates, open or closed since a time.
func (o *Observer) recentCandidates(ctx context.Context, since time.Time) (numbers []int, _ error) {
	open, err := shared(o, true, openPullsQuestion, func() ([]githubapi.Pull, error) { return o.GitHub.Pulls(ctx, githubapi.PullFilter{}) })
	if err != nil {
		return nil, err
	}
	closed, err := shared(o, true, "pulls closed lately", func() ([]githubapi.Pull, error) { return o.GitHub.PullsClosedSince(ctx, since) })
	for _, pull := range slices.Concat(open, closed) {
		if !pull.FromFork() && (o.UpstreamID(pull) != "" || slices.Contains(pull.Labels, o.Settings.Labels.Adopt)) {
			numbers = append(numbers, pull.Number)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(numbers))), err
}

func failuresQuestion(number int) string { return "failures of " + strconv.Itoa(number) }
