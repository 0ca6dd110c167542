package pullcheck_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

// maxCalls keeps a busy hour within the 1,000 calls that a workflow's token has.
const maxCalls = 25

func (w *world) apiCalls() int {
	return len(slices.DeleteFunc(w.Calls(), func(call githubsim.Call) bool { return call.Download }))
}

// expectIn is expect for a check that makes exactly so many calls. docs/github.md gives these numbers.
func (w *world) expectIn(calls int, state string, findings ...string) {
	w.t.Helper()
	all, before := len(w.Calls()), w.apiCalls()
	w.expect(state, findings...)
	if made := w.apiCalls() - before; made != calls || made > maxCalls {
		var paths []string
		for _, call := range w.Calls()[all:] {
			paths = append(paths, call.Path)
		}
		w.t.Errorf("the check made %d calls, want %d: %s", made, calls, paths)
	}
}

// ended makes the end of a run's attempt the event of the checks to come.
func (w *world) ended(run int64, attempt int) {
	w.event = fmt.Sprintf(`{"repository": {"id": 5}, "workflow_run": {"id": %d, "run_attempt": %d, "event": "pull_request", "head_branch": "topic",
		"head_repository": {"full_name": %q}, "pull_requests": [{"number": 1, "base": {"repo": {"id": 5}}}]}}`, run, attempt, w.Repository())
}

// approve adds what a pull request has when it is about to be merged.
func (w *world) approve(run int64) {
	w.maintainer.Comment(1, fmt.Sprint("/use ", run))
	w.As(githubtest.Visitor).Review(1, "COMMENTED", signedForm)
	w.maintainer.Review(1, "APPROVED", signedForm)
}

func (w *world) chat(comments int) {
	for range comments {
		w.author.Comment(1, "A remark.")
	}
}

// withLogs adds jobs that upload only their logs.
func withLogs(outcome githubsim.Outcome, jobs int) githubsim.Outcome {
	var others []githubsim.Job
	for i := range jobs {
		others = append(others, githubsim.Job{Name: fmt.Sprint("agentic / c", i), Artifacts: []githubsim.Artifact{{Name: fmt.Sprint("server_logs_", i)}}})
	}
	outcome.Jobs = append(others, outcome.Jobs...)
	return outcome
}

func TestCallsDoNotGrowWithTheSweep(t *testing.T) {
	for jobs, calls := range map[int]int{0: 18, 200: 20, 2000: 20} {
		t.Run(fmt.Sprint(jobs), func(t *testing.T) {
			w := newWorld(t, githubsim.Options{Terse: true})
			w.requireSignOff()
			w.openBump()
			run := w.sweep(withLogs(w.slower(14), jobs))
			w.approve(run)
			w.expectIn(calls, "failure", regressed, "no warning review/sign-off")
			w.ended(run, 1)
			w.expectIn(calls, "failure", regressed)
			w.maintainer.Comment(1, waiveResults)
			w.expectIn(calls+1, "success")
			w.chat(150)
			w.expectIn(calls+2, "success")
		})
	}
}

// rows returns one for each of the config's points, and for further points up to so many.
func (w *world) rows(count int, slowerPercent float64) (rows []string) {
	measured := results.Expected{Points: slices.Clone(w.expected.Points)}
	for len(measured.Points) < count {
		point := w.expected.Points[0]
		point.Conc = 1000 + len(measured.Points)
		measured.Points = append(measured.Points, point)
	}
	var raw []json.RawMessage
	testkit.NoError(w.t, json.Unmarshal(testkit.Must(dashboardsim.Artifacts(measured, dashboardsim.Run{SlowerPercent: slowerPercent}))[0].Content, &raw))
	for _, row := range raw {
		rows = append(rows, string(row))
	}
	return rows
}

// uploading is an attempt as InferenceX runs it: each job uploads its row under its runner's name, and a
// collector joins them with the earlier rows. The first jobs fail.
func (w *world) uploading(runner string, rows []string, failing int, earlier ...string) (outcome githubsim.Outcome) {
	holding := func(name string, rows ...string) githubsim.Artifact {
		return githubsim.Artifact{Name: name, Files: map[string][]byte{"rows.json": []byte("[" + strings.Join(rows, ",") + "]")}}
	}
	for i, row := range rows {
		stem := fmt.Sprint(i, "_", runner)
		job := githubsim.Job{Name: fmt.Sprint("job ", i), Artifacts: []githubsim.Artifact{holding("bmk_"+stem, row), {Name: "server_logs_" + stem}}}
		if i < failing {
			job.Conclusion = "failure"
		}
		outcome.Jobs = append(outcome.Jobs, job)
	}
	collected := []githubsim.Artifact{holding("results_bmk", slices.Concat(rows, earlier)...), w.slower(0).Jobs[0].Artifacts[1]}
	outcome.Jobs = append(outcome.Jobs, githubsim.Job{Name: "collect", Collector: true, Artifacts: collected})
	return outcome
}

// rerun describes a sweep whose first jobs ran twice, and how much slower they were each time.
type rerun struct {
	jobs, again, failAgain int
	// A job can fail after it has uploaded a row that shows no fault.
	soundRows     bool
	before, after float64
}

func afterRerun(t *testing.T, r rerun) *world {
	w := newWorld(t, githubsim.Options{Terse: true})
	w.requireSignOff()
	w.openBump()
	first := slices.Concat(w.rows(r.jobs, r.before)[:r.again], w.rows(r.jobs, 0)[r.again:])
	if !r.soundRows {
		for i := range r.again {
			first[i] = strings.Replace(first[i], `"failed":0`, `"failed":200`, 1)
		}
	}
	run := w.sweep(w.uploading("node1", first, r.again))
	w.next = w.uploading("node2", w.rows(r.jobs, r.after)[:r.again], r.failAgain, first...)
	w.maintainer.RerunFailed(run)
	w.settle()
	w.approve(run)
	w.ended(run, 2)
	return w
}

func TestABlockRestsOnNoRowThatMayBeStale(t *testing.T) {
	for state, r := range map[string]rerun{"success": {200, 50, 0, true, 40, 0}, "failure": {200, 50, 0, true, 0, 40}} {
		t.Run(state, func(t *testing.T) {
			w := afterRerun(t, r)
			before := w.apiCalls()
			w.expect(state, "no warning results/uncertain")
			testkit.Equal(t, "calls besides one for each job that ran twice", w.apiCalls()-before-r.again, 29)
		})
	}
}

func TestCallsDoNotGrowWithARerun(t *testing.T) {
	const uncertain = "warning results/uncertain"
	for name, c := range map[string]struct {
		rerun    rerun
		calls    int
		state    string
		findings []string
	}{
		"a small sweep":         {rerun{12, 8, 0, false, 14, 0}, 18, "success", []string{"no " + uncertain}},
		"a large one":           {rerun{600, 150, 0, false, 14, 0}, 20, "success", []string{"no " + uncertain}},
		"the rerun is slow":     {rerun{200, 50, 0, false, 0, 40}, 20, "failure", []string{"error results/point-throughput", "no " + uncertain}},
		"some fail again":       {rerun{200, 50, 2, false, 14, 0}, 23, "success", []string{uncertain, "warning pull/sweep"}},
		"a few rows look sound": {rerun{12, 4, 0, true, 40, 0}, 22, "success", []string{"no " + uncertain}},
		"many rows look sound":  {rerun{200, 50, 0, true, 1, 0}, 22, "success", []string{uncertain}},
	} {
		t.Run(name, func(t *testing.T) {
			w := afterRerun(t, c.rerun)
			w.expectIn(c.calls, c.state, append(c.findings, "no error results/request-errors")...)
			if c.state == "failure" {
				w.maintainer.Comment(1, waiveResults)
				w.chat(150)
				w.expectIn(c.calls+2, "success")
			}
		})
	}
}

func TestFailedJobsWithoutARowCostNoCallEach(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true, NewestArtifactsFirst: true})
	w.openBump()
	outcome := w.slower(14)
	for i := range 60 {
		failed := githubsim.Job{Name: fmt.Sprint("job ", i), Conclusion: "failure", Artifacts: []githubsim.Artifact{{Name: fmt.Sprint("bmk_", i)}}}
		outcome.Jobs = append([]githubsim.Job{failed}, outcome.Jobs...)
	}
	w.sweep(outcome)
	w.expectIn(20, "failure", regressed, "warning results/uncertain")
}

func TestCallsOfEarlierSweeps(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true, NewestArtifactsFirst: true, UnevenValidation: true})
	w.openBump()
	for _, slower := range []float64{14, 0, 0} {
		lost := withLogs(w.slower(slower), 200)
		lost.Conclusion = "failure"
		w.sweep(lost)
		for range 7 {
			w.pushLauncher()
			w.settle()
		}
	}
	w.expectIn(22, "failure", regressed)
	w.sweep(withLogs(w.slower(0), 200))
	w.expectIn(16, "success")
}

func TestABriefSweepWithResultsIsOpened(t *testing.T) {
	w := newWorld(t, githubsim.Options{UnevenValidation: true})
	w.openBump()
	for i, slower := range []float64{0, 14} {
		quick := w.slower(slower)
		quick.Duration = time.Duration(4-i) * time.Minute
		w.sweep(quick)
	}
	w.expect("failure", regressed)
}

func TestAFewIdleRunsHideNoQuickerSweep(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	quick := w.slower(14)
	quick.Duration = 30 * time.Second
	w.sweep(quick)
	w.pushLauncher()
	w.settle()
	w.expect("failure", regressed)
}

func TestCallsOfAForksSweep(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true})
	w.requireSignOff()
	visitor := w.As(githubtest.Visitor).InFork()
	visitor.Push(githubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
	visitor.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	run := w.sweep(withLogs(w.slower(14), 200))
	w.approve(run)
	w.event = fmt.Sprintf(`{"repository": {"default_branch": "main"}, "workflow_run": {"id": %d, "run_attempt": 1, "event": "workflow_dispatch",
		"display_title": "e2e Test - External PR #1 @ %.12s"}}`, run, w.head())
	w.expectIn(23, "failure", regressed)

	// The bot's smoke runs push the sweep off the list's first page.
	for range 100 {
		testkit.Must(w.Client(githubtest.Bot).Dispatch(t.Context(), githubsim.SmokeWorkflow, "main", nil))
	}
	w.expectIn(24, "failure", regressed)
}

func TestCallsOfAMergeGroup(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true})
	w.requireSignOff()
	w.openBadTitle()
	w.expect("failure")
	w.maintainer.Comment(1, waiveTitle)
	main := w.State().Branches["main"]
	var parent string
	head := w.maintainer.Push(githubsim.Commit{Branch: "queue", Parent: main, Message: "Launch (#1)", Files: map[string]string{"launch.py": ""}})
	for number := 2; number <= 8; number++ {
		name := fmt.Sprint("notes", number)
		w.author.Push(githubsim.Commit{Branch: name, Files: map[string]string{name: "text\n"}})
		w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: name})
		parent, head = head, w.maintainer.Push(githubsim.Commit{Branch: "queue", Message: fmt.Sprintf("Notes (#%d)", number), Files: map[string]string{name: "text\n"}})
	}
	w.event = fmt.Sprintf(`{"merge_group": {"head_sha": %q, "base_sha": %q, "base_ref": "main", "head_ref": "gh-readonly-queue/main/pr-8-%s"}}`, head, main, parent)
	before := w.apiCalls()
	testkit.NoError(t, w.reportError(t.Context()))
	testkit.Equal(t, "the group's status", w.state(head), "success")
	testkit.Equal(t, "calls", w.apiCalls()-before, 3+2*8+4)
}

func TestAPushWaitsOnlyForASweepThatCanBenchmark(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	push := func(labels string) {
		w.settle()
		w.event = fmt.Sprintf(`{"action": "synchronize", "pull_request": {"number": 1, "head": {"sha": %q}, "labels": [%s]}}`, w.pushLauncher(), labels)
	}
	push("")
	w.expect("pending") // Nothing shows that the workflow goes by labels.

	w.onMain(map[string]string{".github/workflows/run-sweep.yml": "# Benchmarks if labelled " + sweepLabel + " or new-sweep.\n"})
	w.author.Label(1, "unrelated")
	push(`{"name": "unrelated"}`)
	w.expect("success", unswept)
	push(`{"name": "new-sweep"}`)
	w.expect("pending")

	push("")
	w.next = w.slower(0)
	w.author.Label(1, sweepLabel)
	w.expect("pending")
}

func TestALargeSweepsStaleAggregateIsNotTrusted(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true})
	w.openBump()
	first := withLogs(w.slower(0), 200)
	first.Jobs = append(first.Jobs, githubsim.Job{Name: "flaky", Conclusion: "failure"})
	run := w.sweep(first)

	// The rerun uploads its job's own results, which are worse, and no aggregate.
	w.next = w.slower(14)
	w.next.Jobs[0].Name = "flaky"
	w.next.Jobs[0].Artifacts = []githubsim.Artifact{{Name: "bmk_flaky", Files: w.next.Jobs[0].Artifacts[0].Files}}
	w.maintainer.RerunFailed(run)
	w.settle()
	w.expect("failure", "error results/curve-throughput")
}
