package observe

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
)

var leadingCommit = regexp.MustCompile(`^[0-9a-f]{40,64}`)

func (o *Observer) readRuns(ctx context.Context, seen *Observation) error {
	smokes, err := o.listSmokes(ctx, seen)
	if err != nil {
		return err
	}
	sweeps, err := shared(o, seen.reuse, fmt.Sprint("sweeps of ", seen.Pull.Number), func() ([]githubapi.Run, error) {
		return o.Sweeps.List(ctx, seen.Pull, seen.Main, sweep.Hint{})
	})
	if err != nil {
		return err
	}
	runs := slices.Concat(smokes, sweeps)
	slices.SortFunc(runs, func(a, b githubapi.Run) int { return sweep.NewestFirst(b, a) })
	for _, run := range runs {
		kind, head := snapshot.Sweep, run.Head.SHA
		if run.Event == "workflow_dispatch" {
			kind, head = snapshot.Smoke, o.measuredBy(seen, run)
		}
		// Every change of a label leaves a skipped run.
		if head == "" || run.Conclusion == "skipped" {
			continue
		}
		if err := o.addRun(ctx, seen, run, kind, head); err != nil {
			return err
		}
	}
	return nil
}

func (o *Observer) addRun(ctx context.Context, seen *Observation, run githubapi.Run, kind, head string) (err error) {
	var jobs []githubapi.Job
	// The list lags, and a run whose end we miss brings no second event.
	if run.Live() && kind == snapshot.Smoke {
		if run, err = o.GitHub.Run(ctx, run.ID); err != nil {
			return err
		}
	}
	if run.Live() {
		if jobs, err = o.GitHub.AttemptJobs(ctx, run.ID, run.Attempt); err != nil {
			return err
		}
	}
	seen.Runs[run.ID] = run
	seen.Snapshot.Runs = append(seen.Snapshot.Runs, snapshot.Run{
		ID: run.ID, Kind: kind, Head: head, WorkflowHead: run.Head.SHA, Attempt: run.Attempt, Status: run.Status, Conclusion: run.Conclusion,
		Started: cmp.Or(run.StartedAt, run.CreatedAt), Jobs: jobsOf(jobs, run.Attempt),
	})
	return nil
}

// measuredBy returns the commit that a smoke run measures, or "" if the run is another pull request's.
// GitHub's head_sha for it is main's, so only the title can tell.
func (o *Observer) measuredBy(seen *Observation, run githubapi.Run) string {
	s := seen.Snapshot
	if _, rest, ours := strings.Cut(run.Title, o.Settings.Smoke.KeyPrefix+"-"+s.Candidate.ID+"-"); ours {
		head := leadingCommit.FindString(rest)
		if slices.ContainsFunc(s.Records, func(r snapshot.Record) bool { return r.Head == head }) {
			return head
		}
		return ""
	}
	later := !seen.Pull.Open && run.CreatedAt.After(seen.Pull.ClosedAt)
	if !s.Candidate.Upstream || later || !strings.HasSuffix(run.Title, "-"+s.Candidate.ID) {
		return ""
	}
	o.assume(seen, "smoke-head", nil)
	for i, committed := range slices.Backward(seen.commitTimes) {
		if i == 0 || !committed.After(run.CreatedAt) {
			return s.Commits[i].SHA
		}
	}
	return ""
}

// completeRuns lists the jobs of the runs that have ended, and finds out why those that may still matter were lost.
func (o *Observer) completeRuns(ctx context.Context, seen *Observation) error {
	if err := o.loadLimits(); err != nil {
		return err
	}
	kept := o.readKeptRuns(seen)
	var ended []*snapshot.Run
	var allJobs []githubapi.Job
	for i, run := range slices.Backward(seen.Snapshot.Runs) {
		if seen.Runs[run.ID].Live() {
			continue
		}
		jobs, err := o.endedJobs(ctx, run)
		if err != nil {
			return err
		}
		seen.Snapshot.Runs[i].Jobs = jobsOf(jobs, run.Attempt)
		ended, allJobs = append(ended, &seen.Snapshot.Runs[i]), append(allJobs, jobs...)
	}
	seen.Snapshot.Evidence.Unsaved = len(ended) > 0 && !slices.Contains(kept, attemptID{ended[0].ID, ended[0].Attempt})
	for _, run := range ended {
		if run.Conclusion == "success" || repairedSince(seen.Snapshot.Commits, run.Head) {
			continue
		}
		known := o.endedRun(run.ID, run.Attempt)
		run.PreviousJobs, known.candidateJobs = jobsOf(known.Jobs, run.Attempt-1), allJobs
		if err := o.diagnose(ctx, run, known.Jobs); err != nil {
			return err
		}
		for _, fact := range known.Unknown {
			o.assume(seen, fact, i18n.Values{"run": run.ID})
		}
	}
	return nil
}

// repairedSince spares the download of logs that a later commit has made moot.
func repairedSince(commits []snapshot.Commit, head string) bool {
	at := slices.IndexFunc(commits, func(c snapshot.Commit) bool { return c.SHA == head })
	return at < 0 || slices.ContainsFunc(commits[at+1:], func(c snapshot.Commit) bool { return c.Action == "repair" || c.Action == "" })
}
