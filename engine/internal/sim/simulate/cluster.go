package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

const (
	// attemptTakes is how long an attempt runs unless the scenario says otherwise.
	attemptTakes = time.Hour
	// JobTimeLimit is how long a hung job outlasts the others before GitHub ends it.
	JobTimeLimit = 8 * time.Hour
)

// plan plays the cluster: it gives each attempt the next end in the scenario. GitHub is locked meanwhile.
func (w *world) plan(ctx context.Context, attempt githubsim.Attempt) githubsim.Outcome {
	w.mu.Lock()
	defer w.mu.Unlock()
	script, place := Attempt{Result: "pass"}, w.attempts
	if !w.byPerson {
		if w.attempts < len(w.Scenario.Runs) {
			script = w.Scenario.Runs[w.attempts]
		}
		w.attempts++
	}
	plan, err := w.index.Plan(ctx, attempt.SHA, w.Scenario.family())
	if err != nil {
		w.err = cmp.Or(w.err, err)
		return githubsim.Outcome{}
	}
	kind, expected := "sweep", plan.Sweep
	if attempt.Pull == 0 {
		kind, expected = "smoke", plan.Smoke
	}
	outcome := githubsim.Outcome{Duration: w.Scenario.Takes(script)}
	for _, job := range Jobs(expected, plan.Needs, w.Scenario.JobLabels) {
		if !slices.Contains(attempt.Kept, job.Name) {
			outcome.Jobs = append(outcome.Jobs, githubsim.Job{Name: job.Name, Labels: job.Labels, Duration: outcome.Duration})
		}
	}
	outcome.Meanwhile = func() {
		w.note(cluster, script.Result, fmt.Sprintf("%s run %d, attempt %d", kind, attempt.RunID, attempt.Number))
		w.meanwhile(script)
		if script.Shared {
			err := w.failOthers(ctx, outcome.Jobs)
			w.mu.Lock()
			defer w.mu.Unlock()
			w.err = cmp.Or(w.err, err)
		}
	}
	// GitHub would call it half way to the time limit, when the engine may have cancelled the job.
	if script.Result == "hang" {
		half, meanwhile := outcome.Duration/2, outcome.Meanwhile
		// The clock cannot be read while GitHub is locked, so this is due at once and sets the time.
		w.agenda = slices.Insert(w.agenda, 0, appointment{do: func() { w.after(half, meanwhile) }})
		outcome.Meanwhile = nil
	}
	if err := w.endAsScripted(script, &outcome, len(attempt.Kept) > 0, expected); err != nil {
		w.err = cmp.Or(w.err, fmt.Errorf("runs[%d]: %w", place, err))
	}
	return outcome
}

// endAsScripted gives an attempt's jobs their ends.
func (w *world) endAsScripted(script Attempt, outcome *githubsim.Outcome, onePassed bool, expected results.Expected) error {
	jobs := outcome.Jobs
	// As on GitHub, the collector goes green whatever became of the benchmarks.
	collector := githubsim.Job{Name: "collect-results", Collector: true}
	switch script.Result {
	case "starve":
		outcome.Stuck = true
		for i := range jobs {
			jobs[i].Unstarted, jobs[i].Duration = true, 0
		}
	case "preempt":
		w.cancelOthers(jobs, onePassed)
	case "fail":
		for _, failure := range script.failures() {
			job, err := pick(jobs, failure.Job)
			if err != nil {
				return err
			}
			job.Conclusion, job.Log = "failure", cmp.Or(failure.logText, "##[error]Process completed with exit code 1.\n")
		}
		w.cancelOthers(jobs, onePassed)
	case "hang":
		job, err := pick(jobs, script.Job)
		if err != nil {
			return err
		}
		outcome.Duration += JobTimeLimit
		job.Duration, job.Conclusion, job.Log = 0, "cancelled", cancelledLog
		job.Annotations = []string{"The job has exceeded the maximum execution time of " + outcome.Duration.String()}
	default:
		var run dashboardsim.Run
		if script.Result == "regress" {
			run.SlowerPercent = script.Percent
		}
		var err error
		if collector.Artifacts, err = resultArtifacts(expected, run); err != nil {
			return err
		}
	}
	outcome.Jobs = append(outcome.Jobs, collector)
	return nil
}

// resultArtifacts are what the collector of a green run uploads.
func resultArtifacts(expected results.Expected, run dashboardsim.Run) (uploads []githubsim.Artifact, _ error) {
	artifacts, err := dashboardsim.Artifacts(expected, run)
	for _, artifact := range artifacts {
		uploads = append(uploads, githubsim.Artifact{Name: artifact.Name, Files: map[string][]byte{artifact.File: artifact.Content}})
	}
	return uploads, err
}

// pick returns the last job that has no end yet, of those whose names contain a text.
func pick(jobs []githubsim.Job, part string) (*githubsim.Job, error) {
	var names []string
	for i, job := range slices.Backward(jobs) {
		if job.Conclusion != "" {
			continue
		}
		if strings.Contains(job.Name, part) {
			return &jobs[i], nil
		}
		names = append(names, job.Name)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("there are more failures than the attempt has jobs (%d)", len(jobs))
	}
	return nil, fmt.Errorf("no job that is left in this attempt has %q in its name; one is called %q", part, names[0])
}

const cancelledLog = "##[error]The operation was canceled.\n"

// cancelOthers cancels the jobs that have no end yet. One job of a run passes, so that a rerun has a
// copy to tell apart, but not one that the scenario may still need.
func (w *world) cancelOthers(jobs []githubsim.Job, onePassed bool) {
	for i := range jobs {
		switch job := &jobs[i]; {
		case job.Conclusion != "":
		case !onePassed && len(jobs) > w.Scenario.mostFailures() && i < len(jobs)-1 && !w.Scenario.names(job.Name):
			onePassed = true
		default:
			job.Conclusion, job.Log = "cancelled", cancelledLog
		}
	}
}
