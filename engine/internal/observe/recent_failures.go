package observe

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// readRecentFailures adds the failed jobs of the other candidates, so that the policy can tell a shared cause.
// They do not depend on which other pull requests this process has looked at.
func (o *Observer) readRecentFailures(ctx context.Context, seen *Observation) error {
	s := &seen.Snapshot
	if !awaitsRetry(s.Runs) {
		return nil
	}
	window, err := o.sharingAt(s.Time)
	if err != nil {
		return err
	}
	others, err := o.recentCandidates(ctx, window.since)
	if err != nil {
		return err
	}
	others = slices.DeleteFunc(others, func(pull githubapi.Pull) bool { return pull.Number == s.Pull.Number })
	var ended []*endedRun
	for _, run := range s.Runs {
		ended = append(ended, o.endedRun(run.ID, run.Attempt))
	}
	failures := o.failuresOf(s.Pull.Number, append(o.keptRuns(seen.Comments), ended...))
	for _, pull := range others {
		number := pull.Number
		kept, err := shared(o, true, failuresQuestion(number), func() ([]snapshot.JobFailure, error) {
			comments, err := o.GitHub.Comments(ctx, number)
			return o.KeptFailures(number, comments), err
		})
		if err != nil {
			return err
		}
		failures = append(failures, kept...)
	}
	failures = slices.DeleteFunc(failures, func(failure snapshot.JobFailure) bool { return failure.Time.Before(window.since) })
	// When a whole cluster fails, the first few candidates settle it.
	for _, some := range [][]githubapi.Pull{others[:min(len(others), window.Candidates-1)], others} {
		if allShared(failures, s.Pull.Number, window.Candidates) {
			break
		}
		unreported, err := o.UnreportedFailures(ctx, s.Time, some, failures)
		if failures = append(failures, unreported...); err != nil {
			o.assume(seen, "other-failures", i18n.Values{"error": o.Mask(err.Error())}) // At worst a retry is charged.
			break
		}
	}
	s.Evidence.RecentFailures = failures
	return ctx.Err()
}

// allShared reports whether each infra failure of a pull request is matched by so many candidates that more could change nothing.
func allShared(failures []snapshot.JobFailure, pull, candidates int) bool {
	return !slices.ContainsFunc(failures, func(own snapshot.JobFailure) bool {
		if own.Pull != pull || own.Class != "infra" {
			return false
		}
		alike := map[int]bool{}
		for _, other := range failures {
			if own.Confident && other.Confident && other.Signature == own.Signature && other.Cluster == own.Cluster {
				alike[other.Pull] = true
			}
		}
		return len(alike) < candidates
	})
}

// awaitsRetry reports whether a run that still matters was lost to infrastructure. No other has causes.
func awaitsRetry(runs []snapshot.Run) bool {
	return slices.ContainsFunc(runs, func(run snapshot.Run) bool {
		return slices.ContainsFunc(run.Jobs, func(job snapshot.Job) bool { return job.Failure != nil && job.Failure.Class == "infra" })
	})
}

// recentCandidates lists the pull requests that may be candidates, open or closed since a time.
func (o *Observer) recentCandidates(ctx context.Context, since time.Time) (pulls []githubapi.Pull, _ error) {
	open, err := shared(o, true, openPullsQuestion, func() ([]githubapi.Pull, error) { return o.GitHub.Pulls(ctx, githubapi.PullFilter{}) })
	if err != nil {
		return nil, err
	}
	closed, err := shared(o, true, "pulls closed lately", func() ([]githubapi.Pull, error) { return o.GitHub.PullsClosedSince(ctx, since) })
	for _, pull := range slices.Concat(closed, open) {
		if !pull.FromFork() && (o.UpstreamID(pull) != "" || slices.Contains(pull.Labels, o.Settings.Labels.Adopt)) {
			pulls = append(pulls, pull)
		}
	}
	slices.SortStableFunc(pulls, func(a, b githubapi.Pull) int { return a.Number - b.Number })
	return slices.CompactFunc(pulls, func(a, b githubapi.Pull) bool { return a.Number == b.Number }), err
}

func failuresQuestion(number int) string { return "failures of " + strconv.Itoa(number) }
