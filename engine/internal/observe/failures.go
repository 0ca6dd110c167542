package observe

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
)

// maxMatches bounds the matches that a snapshot keeps for one job.
const maxMatches = 300

func hasFailed(job snapshot.Job) bool {
	return job.Conclusion == "failure" || job.Conclusion == "timed_out" || job.TimedOut
}

// diagnose gives each failed job of a lost attempt its cause. It reads nothing twice.
func (o *Observer) diagnose(ctx context.Context, run *snapshot.Run, all []githubapi.Job) error {
	ended := o.endedRun(run.ID, run.Attempt)
	if err := o.findTimeouts(ctx, *run, all, ended); err != nil {
		return err
	}
	for i, job := range run.Jobs {
		run.Jobs[i].TimedOut = ended.TimedOut[job.ID]
	}
	unread := slices.DeleteFunc(selectJobs(all, run.Jobs, hasFailed), func(job githubapi.Job) bool {
		_, read := ended.Failures[job.ID]
		return read
	})
	if len(unread) > 0 {
		if err := o.findCauses(ctx, ended, unread); err != nil {
			return err
		}
	}
	for i, job := range run.Jobs {
		run.Jobs[i].Failure = ended.Failures[job.ID]
	}
	return nil
}

// selectJobs returns GitHub's view of the snapshot's jobs that are wanted.
func selectJobs(all []githubapi.Job, jobs []snapshot.Job, wanted func(snapshot.Job) bool) []githubapi.Job {
	ids := map[int64]bool{}
	for _, job := range jobs {
		ids[job.ID] = wanted(job)
	}
	return slices.DeleteFunc(slices.Clone(all), func(job githubapi.Job) bool { return !ids[job.ID] })
}

// findTimeouts finds the jobs that ran out of time. They are only cancelled, like preempted ones, and
// telling them apart takes a call each, so just the longest are asked about.
func (o *Observer) findTimeouts(ctx context.Context, run snapshot.Run, all []githubapi.Job, ended *endedRun) error {
	if run.Conclusion != "cancelled" || len(ended.TimedOut) > 0 {
		return nil
	}
	cancelled := selectJobs(all, run.Jobs, func(job snapshot.Job) bool { return job.Conclusion == "cancelled" && job.Started })
	// No time limit is under a minute.
	cancelled = slices.DeleteFunc(cancelled, func(job githubapi.Job) bool { return job.CompletedAt.Sub(job.StartedAt) < time.Minute })
	slices.SortStableFunc(cancelled, func(a, b githubapi.Job) int {
		return cmp.Compare(b.CompletedAt.Sub(b.StartedAt), a.CompletedAt.Sub(a.StartedAt))
	})
	timedOut := map[int64]bool{}
	for _, job := range cancelled[:min(len(cancelled), o.limits.JobsPerAttempt)] {
		notes, err := o.GitHub.Annotations(ctx, job.ID)
		if err != nil {
			return err
		}
		timedOut[job.ID] = slices.ContainsFunc(notes, func(note githubapi.Annotation) bool {
			return strings.Contains(note.Message, o.Settings.TimeoutAnnotation)
		})
	}
	ended.TimedOut = timedOut
	return nil
}

func (o *Observer) findCauses(ctx context.Context, ended *endedRun, failed []githubapi.Job) error {
	if err := o.checkQuota(); err != nil {
		return err
	}
	// When not all can be read, the first to fail say most, and collectors come last.
	slices.SortStableFunc(failed, func(a, b githubapi.Job) int { return a.CompletedAt.Compare(b.CompletedAt) })
	room := max(o.limits.JobsPerAttempt-len(ended.Failures), 0)
	read := failed[:min(len(failed), room)]
	logs, err := o.openLogs(ended, read)
	if err != nil {
		return err
	}
	failures := map[int64]*snapshot.Failure{}
	for _, job := range read {
		switch cause, matches, err := logs.classify(ctx, job); {
		case gone(err):
			failures[job.ID] = nil
		case err != nil:
			return err
		default:
			failures[job.ID] = o.failure(cause, matches)
		}
	}
	for _, job := range failed[len(read):] {
		failures[job.ID] = &snapshot.Failure{Class: "unknown", Confident: new(false)}
		logs.note(unreadLogs)
	}
	maps.Copy(failures, ended.Failures)
	ended.Failures = failures
	return nil
}

// failure is a cause as a snapshot keeps it: masked, and with a bounded number of matches.
func (o *Observer) failure(cause classify.Cause, matches []classify.Match) *snapshot.Failure {
	// A file's matches are kept or dropped together, since one can clear another.
	if len(matches) > maxMatches {
		matches = slices.DeleteFunc(matches, func(m classify.Match) bool { return m.Source != cause.Source || m.File != cause.File })
	}
	if len(matches) > maxMatches {
		matches = nil
	}
	for i, m := range matches {
		matches[i].File, matches[i].Excerpt, matches[i].Frame = o.Mask(m.File), o.Mask(m.Excerpt), o.Mask(m.Frame)
	}
	return &snapshot.Failure{
		Class: cause.Class, Signature: cause.Signature, File: o.Mask(cause.File), Line: cause.Line, Excerpt: o.Mask(cause.Excerpt),
		Confident: &cause.Confident, Matches: matches,
	}
}
