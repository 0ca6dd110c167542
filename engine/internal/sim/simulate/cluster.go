package simulate

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// attemptTakes is how long every attempt runs.
const attemptTakes = 4 * time.Hour

// plan plays the cluster: it gives each attempt the next end in the scenario. GitHub is locked meanwhile.
func (w *world) plan(ctx context.Context, attempt githubsim.Attempt) githubsim.Outcome {
	w.mu.Lock()
	defer w.mu.Unlock()
	script := Attempt{Result: "pass"}
	if !w.byPerson {
		if w.attempts < len(w.Scenario.Runs) {
			script = w.Scenario.Runs[w.attempts]
		}
		w.attempts++
	}
	plan, err := w.index.Plan(ctx, attempt.SHA, []string{w.Scenario.Key})
	if err != nil {
		w.err = cmp.Or(w.err, err)
		return githubsim.Outcome{}
	}
	kind, expected := "sweep", plan.Sweep
	if attempt.Pull == 0 {
		kind, expected = "smoke", plan.Smoke
	}
	outcome := githubsim.Outcome{Duration: attemptTakes, Jobs: gpuJobs(expected, plan.Needs), Meanwhile: func() {
		w.note(cluster, script.Result, fmt.Sprintf("%s run %d, attempt %d", kind, attempt.RunID, attempt.Number))
		for _, event := range script.Meanwhile {
			w.happen(event)
		}
	}}
	w.err = cmp.Or(w.err, script.end(&outcome, expected))
	return outcome
}

func gpuJobs(expected results.Expected, needs []dashboard.Need) []githubsim.Job {
	labels := []string{"self-hosted"}
	for _, need := range needs {
		labels = append(labels, need.Runner)
	}
	var jobs []githubsim.Job
	for _, eval := range expected.Evals {
		jobs = append(jobs, githubsim.Job{Name: "eval / " + eval.String(), Labels: labels})
	}
	for _, point := range expected.Points {
		jobs = append(jobs, githubsim.Job{Name: "benchmark / " + point.String(), Labels: labels})
	}
	// A video config has no point that the results know of.
	if len(jobs) == 0 {
		jobs = append(jobs, githubsim.Job{Name: "benchmark", Labels: labels})
	}
	return jobs
}

// end makes an attempt's jobs end as scripted.
func (a Attempt) end(outcome *githubsim.Outcome, expected results.Expected) error {
	jobs := outcome.Jobs
	// As on GitHub, the collector goes green whatever became of the benchmarks.
	collector := githubsim.Job{Name: "collect-results", Collector: true}
	switch a.Result {
	case "starve":
		outcome.Stuck = true
		for i := range jobs {
			jobs[i].Unstarted = true
		}
	case "preempt":
		cancelAfterFirst(jobs)
	case "fail":
		cancelAfterFirst(jobs)
		last := &jobs[len(jobs)-1]
		last.Conclusion, last.Log = "failure", cmp.Or(a.logText, "##[error]Process completed with exit code 1.\n")
	default:
		var run dashboardsim.Run
		if a.Result == "regress" {
			run.SlowerPercent = a.Percent
		}
		artifacts, err := dashboardsim.Artifacts(expected, run)
		if err != nil {
			return err
		}
		for _, artifact := range artifacts {
			collector.Artifacts = append(collector.Artifacts, githubsim.Artifact{Name: artifact.Name, Files: map[string][]byte{artifact.File: artifact.Content}})
		}
	}
	outcome.Jobs = append(outcome.Jobs, collector)
	return nil
}

// cancelAfterFirst lets one job of several pass, so that a rerun has a copy to tell apart.
func cancelAfterFirst(jobs []githubsim.Job) {
	for i := min(1, len(jobs)-1); i < len(jobs); i++ {
		jobs[i].Conclusion, jobs[i].Log = "cancelled", "##[error]The operation was canceled.\n"
	}
}
