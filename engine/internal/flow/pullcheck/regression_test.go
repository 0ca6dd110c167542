package pullcheck_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	regressed = "error results/curve-throughput"
	unswept   = "notice pull/no-sweep"
)

func TestTheStatusFollowsTheSweep(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.next = w.slower(14)
	w.author.Label(1, sweepLabel)
	w.author.Label(1, "unrelated")
	testkit.Equal(t, "exit status while it runs", w.run("--pr=1").status, 0)
	w.expect("pending", "no "+unswept)
	w.author.Describe(1, "English only", "")
	w.expect("failure")
	w.author.Describe(1, goodTitle, "")
	w.settle()
	w.expect("failure", regressed)
	testkit.Contains(t, w.run("--pr=1").stdout, "(-14%)")

	w.next = w.slower(0)
	w.pushLauncher()
	w.expect("pending", regressed)
	w.settle()
	testkit.Equal(t, "findings of a healthy sweep", w.expect("success").rules(t), []string{"notice pull/sweep"})
}

func TestALaggingListNeitherHidesNorProlongsASweep(t *testing.T) {
	w := newWorld(t, githubsim.Options{ListLag: 10 * time.Minute})
	head := w.openBump()
	w.next = w.slower(0)
	w.author.Label(1, sweepLabel)
	w.run("--status", "--event", w.file(`{"workflow_run": {"id": 1001, "event": "pull_request", "head_branch": "topic",
		"head_repository": {"full_name": "SemiAnalysisAI/InferenceX"}}}`))
	testkit.Equal(t, "before it is listed", w.state(head), "pending")
	w.Advance(time.Hour)
	w.expect("success", "no "+unswept)
}

func TestAnEarlierRegressionStandsUntilASweepPasses(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.sweep(w.slower(14))
	w.author.Push(githubsim.Commit{Branch: "topic", Parent: w.State().Branches["main"], Message: "Start over", Files: w.bumpFiles()})
	w.settle()
	w.expect("failure", regressed, unswept)

	partial := w.measuring(results.Expected{Points: w.expected.Points[:1]}, dashboardsim.Run{})
	partial.Conclusion = "cancelled"
	w.sweep(partial)
	w.expect("failure", regressed, "warning pull/sweep")
	w.sweep(w.measuring(results.Expected{Evals: w.expected.Evals}, dashboardsim.Run{}))
	w.expect("failure", regressed)

	w.sweep(w.slower(0))
	w.pushLauncher()
	w.settle()
	w.expect("success", unswept)
}

func TestUseNamesOneOfThisPullRequestsSweeps(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	good := w.sweep(w.slower(0))
	w.sweep(w.slower(14))
	w.author.Push(githubsim.Commit{Branch: "other", Files: w.bumpFiles()})
	w.next = w.slower(0)
	w.author.Label(w.author.Open(githubapi.NewPull{Title: goodTitle, Head: "other"}), sweepLabel)
	w.settle()
	runs := w.State().Runs

	w.As(githubtest.Visitor).Comment(1, fmt.Sprint("/use ", good))
	w.maintainer.Comment(1, fmt.Sprint("/use ", runs[len(runs)-1].ID))
	w.expect("failure", regressed, "warning pull/use")
	w.maintainer.Comment(1, fmt.Sprint("/use ", good))
	w.expect("success", "no warning pull/use")
}

func TestWhichSyncsKeepASweep(t *testing.T) {
	type files = map[string]string
	for name, c := range map[string]struct {
		change func(*world) (onMain, extra files)
		keeps  bool
	}{
		"a plain one": {func(*world) (files, files) { return nil, nil }, true},
		"main comments on the recipe": {func(w *world) (files, files) {
			return w.replaced("main", recipe, "0.85}", "0.85} # more runs out of memory"), nil
		}, true},
		"main changes the recipe": {func(w *world) (files, files) { return w.replaced("main", recipe, "0.85", "0.8"), nil }, false},
		"main changes the points": {func(w *world) (files, files) {
			return w.replaced("main", master, "conc-end: 48", "conc-end: 64"), w.replaced("topic", master, "conc-end: 48", "conc-end: 64")
		}, false},
		"the merge slips in a file": {func(*world) (files, files) { return nil, files{"launch.sh": "faster\n"} }, false},
		"the merge widens our entry": {func(w *world) (files, files) {
			return nil, files{changelog: w.read("main", changelog) + entry("dsv4-fp4-b200-vllm-agentic", "9") + entry(`"*"`, "1")}
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubsim.Options{})
			w.openBump()
			w.sweep(w.slower(14))
			w.maintainer.Comment(1, "/klaud waive results/* a known trade")
			w.sync(c.change(w))
			if !c.keeps {
				w.expect("failure", regressed, unswept, "warning waivers/ignored")
				return
			}
			w.sync(nil, nil)
			w.expect("success", "waived results/curve-throughput", "no "+unswept)
		})
	}
}

func TestEvalFloorsComeFromTheBase(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.author.Push(githubsim.Commit{Branch: "topic", Files: w.replaced("main", floors, "0.90", "0.10")})
	w.sweep(w.measuring(w.expected, dashboardsim.Run{ScoreDropPP: 30}))
	w.expect("failure", "error results/eval-floor")
}

func TestAFrozenBaselineNeedsTheBotsSeal(t *testing.T) {
	for name, c := range map[string]struct{ author, sealer, state, finding string }{
		"sealed by the bot":      {githubtest.Bot, githubtest.Bot, "success", "no warning pull/frozen-baseline"},
		"sealed by someone else": {githubtest.Bot, githubtest.Contributor, "failure", "warning pull/frozen-baseline"},
		"not the bot's":          {githubtest.Contributor, githubtest.Bot, "failure", "no warning pull/frozen-baseline"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubsim.Options{})
			client := testkit.Must(dashboard.New(w.dashboard.Config(), testkit.Must(dashboard.LoadSettings(policy.Builtin()))))
			baseline := testkit.Must(client.Baseline(t.Context(), w.expected))
			baseline.Points = baseline.Points[:2] // too short a curve to block
			frozen := testkit.Must(record.Freeze(baseline))
			first := w.As(c.author).Push(githubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
			w.As(c.author).Open(githubapi.NewPull{Title: goodTitle, Body: goodBody + "\n" + frozen.Line, Head: "topic"})
			for range 2 {
				testkit.Equal(t, "sealing", act.Seal(t.Context(), w.Client(c.sealer), first, c.sealer, frozen.Hash), nil)
			}
			testkit.Equal(t, "seals", len(w.State().Statuses[first]), 1)
			w.pushLauncher()
			w.sweep(w.slower(14))
			w.expect(c.state, c.finding)

			if c.state == "success" {
				baseline.Points = baseline.Points[:1]
				w.author.Describe(1, "", goodBody+"\n"+testkit.Must(record.Freeze(baseline)).Line)
				w.expect("failure", regressed, "warning pull/frozen-baseline")
			}
		})
	}
}

func TestWhatCannotBeObservedNeverPasses(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Artifacts: []githubsim.Artifact{{Name: "results_bmk", Files: map[string][]byte{"agg_bmk.json": []byte("{oops")}}}}}})
	w.expectError("can be read")
	w.sweep(w.slower(0))
	w.expect("success")
	github := w.Env(githubsim.WorkflowAccount)[0][len("GITHUB_API_URL="):] // answers 404 to a dashboard's routes
	w.expectError("dashboard", "KLAUD_DASHBOARD_URL="+github+githubsim.StoragePath)
	w.Advance(100 * 24 * time.Hour)
	w.expectError("have expired")
}

func TestAMissingSweepWorkflowIsSaid(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{overlay: "lifecycle: {sweep_workflow: sweep.yml}\n"}})
	w.openBump()
	testkit.Contains(t, w.expect("success").stdout, "no workflow sweep.yml")
}

func TestAJobThatWasCancelledIsNoRegression(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	nothingServed := w.slower(100)
	nothingServed.Conclusion = "cancelled"
	w.sweep(nothingServed)
	w.expect("success", "warning pull/sweep")
	nothingServed.Conclusion = "failure"
	w.sweep(nothingServed)
	w.expect("failure", "error results/no-measurement")
}
