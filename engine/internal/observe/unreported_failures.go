package observe

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// sharing is the setting "shared_causes"; schema/shared_causes.cue describes it.
type sharing struct {
	Candidates int     `json:"candidates"`
	Hours      float64 `json:"hours"`
	MaxLogs    int     `json:"max_logs"`
	// since is when a failure must have happened to count.
	since time.Time
}

func (o *Observer) sharingAt(now time.Time) (s sharing, err error) {
	err = o.Policy.Setting("shared_causes", &s)
	s.since = now.Add(-time.Duration(s.Hours * float64(time.Hour)))
	return s, err
}

// suspect is a failed job whose log has not been read.
type suspect struct {
	snapshot.JobFailure
	job githubapi.Job
	// siblings are all the jobs of its run.
	siblings []githubapi.Job
}

// UnreportedFailures reads from Actions the recent failures of some candidates that are not among the known ones: those
// of upstream's bot, and ours that no reconcile has seen yet. It goes on to jobs, and then to logs, only while
// enough candidates are left to share a cause. An error comes with what could be read.
func (o *Observer) UnreportedFailures(ctx context.Context, now time.Time, pulls []githubapi.Pull, known []snapshot.JobFailure) ([]snapshot.JobFailure, error) {
	s, err := o.sharingAt(now)
	if err != nil || s.MaxLogs == 0 {
		return nil, err
	}
	pulls = slices.DeleteFunc(slices.Clone(pulls), func(pull githubapi.Pull) bool { return !pull.Open && pull.ClosedAt.Before(s.since) })
	known = slices.DeleteFunc(slices.Clone(known), func(failure snapshot.JobFailure) bool { return failure.Time.Before(s.since) })
	enough := func(others []int) bool {
		for _, failure := range known {
			others = append(others, failure.Pull)
		}
		return len(slices.Compact(slices.Sorted(slices.Values(others)))) >= s.Candidates
	}
	var numbers []int
	for _, pull := range pulls {
		numbers = append(numbers, pull.Number)
	}
	if len(pulls) == 0 || !enough(numbers) {
		return nil, nil
	}
	runs, owners, unlisted := o.unreportedRuns(ctx, s, pulls, known)
	if !enough(slices.Clone(owners)) {
		return nil, unlisted
	}
	var suspects []suspect
	for i, run := range runs {
		found, err := o.suspectsOf(ctx, s, owners[i], run, known)
		if err != nil {
			return nil, err
		}
		suspects = append(suspects, found...)
	}
	failures, err := o.readSuspects(ctx, s, worthReading(s, suspects, known))
	return failures, cmp.Or(err, unlisted)
}

// unreportedRuns returns the runs that may have lost an attempt of which nothing is known, and the pull request of each.
func (o *Observer) unreportedRuns(ctx context.Context, s sharing, pulls []githubapi.Pull, known []snapshot.JobFailure) (runs []githubapi.Run, owners []int, unlisted error) {
	for _, list := range []struct{ question, workflow, event string }{
		{smokeRunsQuestion, o.Settings.Smoke.Workflow, "workflow_dispatch"}, {"sweeps of the bot", o.Settings.SweepWorkflow, "pull_request"},
	} {
		page, err := shared(o, true, list.question, func() (githubapi.RunPage, error) {
			return o.GitHub.NewestRuns(ctx, githubapi.RunFilter{Workflow: list.workflow, Event: list.event, Actor: o.Settings.Bot})
		})
		unlisted = cmp.Or(unlisted, err)
		for _, run := range page.Runs {
			lost := run.Attempt
			if run.Live() || run.Conclusion == "success" || run.Conclusion == "skipped" {
				lost--
			}
			if lost < 1 || run.Event != list.event || !run.Live() && run.UpdatedAt.Before(s.since) || isKnown(known, run.ID, lost) {
				continue
			}
			if owner := o.ownerOf(run, pulls); owner != 0 {
				runs, owners = append(runs, run), append(owners, owner)
			}
		}
	}
	return runs, owners, unlisted
}

func isKnown(known []snapshot.JobFailure, run int64, attempt int) bool {
	return slices.ContainsFunc(known, func(failure snapshot.JobFailure) bool { return failure.Run == run && failure.Attempt == attempt })
}

// ownerOf returns the pull request that a run is for, or 0. A family's next candidate has the same branch and id, so the time decides too.
func (o *Observer) ownerOf(run githubapi.Run, pulls []githubapi.Pull) (number int) {
	for _, pull := range pulls {
		named := run.Head.Branch == pull.Head.Branch && run.Head.Repository == pull.Head.Repository
		if run.Event == "workflow_dispatch" {
			id := o.UpstreamID(pull)
			named = id != "" && strings.Contains(run.Title+"-", "-"+id+"-")
		}
		if named && !run.CreatedAt.Before(pull.CreatedAt) && (pull.Open || !run.CreatedAt.After(pull.ClosedAt)) {
			number = max(number, pull.Number)
		}
	}
	return number
}

func (o *Observer) suspectsOf(ctx context.Context, s sharing, pull int, run githubapi.Run, known []snapshot.JobFailure) (found []suspect, _ error) {
	jobs, err := shared(o, true, fmt.Sprint("jobs of ", run.ID, " ", run.Attempt, run.Status), func() ([]githubapi.Job, error) {
		if err := o.checkQuota(); err != nil {
			return nil, err
		} else if !run.Live() {
			return o.endedJobs(ctx, snapshot.Run{ID: run.ID, Attempt: run.Attempt})
		}
		return o.GitHub.Jobs(ctx, run.ID)
	})
	if gone(err) {
		return nil, nil
	}
	for _, job := range jobs {
		if job.Conclusion == "failure" && o.onGPU(job.Labels) && !job.Copied() && !job.CompletedAt.Before(s.since) && !isKnown(known, run.ID, job.Attempt) {
			found = append(found, suspect{placeOf(pull, run.ID, job), job, jobs})
		}
	}
	return found, err
}

// worthReading keeps the suspects on a runner or cluster that has failed enough candidates, and of those one for each
// attempt: that on the runner that has failed the most. The newest come first.
func worthReading(s sharing, suspects []suspect, known []snapshot.JobFailure) (chosen []suspect) {
	byRunner, byCluster := map[string]map[int]bool{}, map[string]map[int]bool{}
	note := func(places map[string]map[int]bool, place string, pull int) {
		if places[place] == nil {
			places[place] = map[int]bool{}
		}
		places[place][pull] = true
	}
	all := slices.Clone(known)
	for _, each := range suspects {
		all = append(all, each.JobFailure)
	}
	for _, failure := range all {
		note(byRunner, failure.Runner, failure.Pull)
		note(byCluster, failure.Cluster, failure.Pull)
	}
	delete(byRunner, "")
	slices.SortStableFunc(suspects, func(a, b suspect) int {
		return cmp.Or(len(byRunner[b.Runner])-len(byRunner[a.Runner]), a.Time.Compare(b.Time))
	})
	taken := map[attemptID]bool{}
	for _, each := range suspects {
		if id := (attemptID{each.Run, each.Attempt}); !taken[id] && max(len(byRunner[each.Runner]), len(byCluster[each.Cluster])) >= s.Candidates {
			taken[id], chosen = true, append(chosen, each)
		}
	}
	slices.SortStableFunc(chosen, func(a, b suspect) int { return b.Time.Compare(a.Time) })
	return chosen
}

func (o *Observer) readSuspects(ctx context.Context, s sharing, suspects []suspect) (failures []snapshot.JobFailure, _ error) {
	for i, each := range suspects {
		if i == s.MaxLogs {
			return failures, fmt.Errorf("shared_causes.max_logs allows %d of %d logs", i, len(suspects))
		}
		cause, err := family.Cached(o.Index, func() (*snapshot.Failure, error) {
			// This is not the run's own record, which must cover all of its failed jobs.
			sample := &endedRun{ID: each.Run, Attempt: each.Attempt, Jobs: each.siblings}
			err := o.findCauses(ctx, sample, []githubapi.Job{each.job})
			return sample.Failures[each.job.ID], err
		}, "cause", strconv.FormatInt(each.job.ID, 10))
		if err != nil {
			return failures, err
		}
		if cause != nil {
			failures = append(failures, withCause(each.JobFailure, cause))
		}
	}
	return failures, nil
}
