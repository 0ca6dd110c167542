package githubsim_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestWhatStartsAndStopsASweep(t *testing.T) {
	push := func(w world, message string) { w.author.Push(githubsim.Commit{Branch: "topic", Message: message}) }
	stopped, passed, idle := []string{"gpu", "cancelled"}, []string{"gpu", "success"}, []string{"idle", "success"}
	for name, c := range map[string]struct {
		then func(world)
		want [][]string
	}{
		"nothing":          {func(world) {}, [][]string{passed}},
		"a push":           {func(w world) { push(w, "More") }, [][]string{stopped, passed}},
		"a skipping push":  {func(w world) { push(w, "Merge [skip-sweep]") }, [][]string{stopped, idle}},
		"the label off":    {func(w world) { w.author.Unlabel(1, sweepLabel) }, [][]string{stopped, idle}},
		"a modifier":       {func(w world) { w.author.Label(1, "all-evals") }, [][]string{stopped, passed}},
		"a second primary": {func(w world) { w.author.Label(1, "sweep-enabled") }, [][]string{stopped, {"idle", "failure"}}},
		"another label":    {func(w world) { w.author.Label(1, "bug") }, [][]string{passed, {"idle", "skipped"}}},
		"a workflow's act": {func(w world) { w.As(githubsim.WorkflowAccount).Unlabel(1, sweepLabel) }, [][]string{passed}},
		"a push after /use": {func(w world) {
			w.settle()
			w.maintainer.Comment(1, "/use 1001")
			push(w, "More")
		}, [][]string{passed, idle}},
		"a push in conflict": {func(w world) {
			w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{changelog: "old\ntheirs\n"}})
			push(w, "More")
		}, [][]string{passed}},
		"a push behind main": {func(w world) {
			w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{"README.md": "text\n"}})
			push(w, "More")
		}, [][]string{stopped, passed}},
		"a push that drops the entry": {func(w world) {
			w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{changelog: "old\n"}})
		}, [][]string{passed}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubsim.Options{})
			w.author.Label(1, sweepLabel)
			c.then(w)
			w.settle()
			testkit.Equal(t, "runs", w.runs(), c.want)
		})
	}
}

func TestASmokeRunCarriesMainsSHAAndIsListedLate(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{ListLag: time.Minute}), t.Context()
	id := testkit.Must(w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", map[string]string{"ref": w.head, "test-name": "bump"}))
	filter := githubapi.RunFilter{Workflow: githubsim.SmokeWorkflow, Event: "workflow_dispatch", Actor: githubtest.Bot, Since: w.Now()}
	testkit.Equal(t, "listed at once", len(testkit.Must(w.bot.Runs(ctx, filter))), 0)
	run := testkit.Must(w.bot.Run(ctx, id))
	testkit.Equal(t, "run", []string{run.Head.SHA, run.Title, run.Workflow}, []string{w.main, "e2e Test - bump", githubsim.SmokeWorkflow})
	testkit.Equal(t, "measures", w.State().Runs[0].SHA, w.head)

	w.Advance(time.Hour)
	testkit.Equal(t, "live", testkit.Must(w.bot.Run(ctx, id)).Live(), false)
	testkit.Equal(t, "listed as it was", testkit.Must(w.bot.Runs(ctx, filter)), []githubapi.Run{run})
	filter.Since = w.Now()
	testkit.Equal(t, "created later", len(testkit.Must(w.bot.Runs(ctx, filter))), 0)
	_, err := w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", map[string]string{"typo": "1"})
	testkit.Is(t, err, githubapi.ErrRefused)
}

func TestAnOlderServerStartsOneRunAndNamesNone(t *testing.T) {
	w := newWorld(t, githubsim.Options{NoRunDetails: true})
	testkit.Equal(t, "id", testkit.Must(w.bot.Dispatch(t.Context(), githubsim.SmokeWorkflow, "main", nil)), 0)
	testkit.Equal(t, "runs", w.runs(), [][]string{{"gpu", ""}})
}

// failsOnce plans a job that passes, one that fails in the first attempt, and a collector.
func failsOnce(a githubsim.Attempt) githubsim.Outcome {
	second := githubsim.Job{Name: "c8", Labels: []string{"b200"}, Log: "loading\nout of memory\n"}
	if a.Number == 1 {
		second.Conclusion, second.Annotations = "failure", []string{"exit code 1"}
	}
	results := githubsim.Artifact{Name: "results", Files: map[string][]byte{"rows.json": fmt.Append(nil, a.Number)}}
	return githubsim.Outcome{Jobs: []githubsim.Job{
		{Name: "c4", Labels: []string{"b200"}}, second, {Name: "collect", Collector: true, Artifacts: []githubsim.Artifact{results}},
	}}
}

func TestAPartialRerunCopiesJobsAndRepeatsArtifacts(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{Plan: failsOnce, MaxPage: 2}), t.Context()
	id := testkit.Must(w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil))
	testkit.Is(t, w.bot.RerunFailed(ctx, id), githubapi.ErrRefused)
	w.settle()
	testkit.Is(t, w.bot.RerunFailed(ctx, id), nil)
	w.settle()

	var jobs []string
	for _, j := range testkit.Must(w.bot.Jobs(ctx, id)) {
		jobs = append(jobs, fmt.Sprint(j.Attempt, " ", j.Name, " ", j.Conclusion, " ", j.Copied()))
	}
	testkit.Equal(t, "jobs", jobs, []string{
		"1 c4 success false", "1 c8 failure false", "1 collect success false",
		"2 c4 success true", "2 c8 success false", "2 collect success false",
	})
	failed := testkit.Must(w.bot.AttemptJobs(ctx, id, 1))[1]
	testkit.Equal(t, "annotation", testkit.Must(w.bot.Annotations(ctx, failed.ID))[0].Message, "exit code 1")
	testkit.Equal(t, "log", string(testkit.Must(io.ReadAll(testkit.Must(w.bot.JobLog(ctx, failed.ID))))),
		"\ufeff2026-11-02T00:00:06.0000000Z loading\n2026-11-02T00:00:06.0000000Z out of memory\n")
	for i, artifact := range testkit.Must(w.bot.Artifacts(ctx, id)) {
		data := testkit.Must(io.ReadAll(testkit.Must(w.bot.Download(ctx, artifact))))
		archive := testkit.Must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
		testkit.Equal(t, "rows", string(testkit.Must(fs.ReadFile(archive, "rows.json"))), fmt.Sprint(i+1))
	}
}

func TestTheUnconfirmedRerunBehaviours(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{Plan: failsOnce, DropCopiedJobs: true, DropOldArtifacts: true}), t.Context()
	id := testkit.Must(w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil))
	w.settle()
	w.maintainer.RerunFailed(id)
	w.settle()
	testkit.Equal(t, "jobs", len(testkit.Must(w.bot.AttemptJobs(ctx, id, 2))), 2)
	testkit.Equal(t, "artifacts", len(testkit.Must(w.bot.Artifacts(ctx, id))), 1)
}

func TestOldRunsLoseTheirEvidence(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{Plan: failsOnce}), t.Context()
	id := testkit.Must(w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil))
	w.settle()
	listedFresh := testkit.Must(w.bot.Artifacts(ctx, id))[0]
	w.Advance(91 * 24 * time.Hour)
	_, logErr := w.bot.JobLog(ctx, testkit.Must(w.bot.Jobs(ctx, id))[1].ID)
	_, staleErr := w.bot.Download(ctx, listedFresh)
	_, listedErr := w.bot.Download(ctx, testkit.Must(w.bot.Artifacts(ctx, id))[0])
	for _, err := range []error{logErr, staleErr, listedErr} {
		testkit.Is(t, err, githubapi.ErrExpired)
		testkit.Is(t, err, githubapi.ErrUnobserved)
	}
	testkit.Is(t, w.bot.RerunFailed(ctx, id), githubapi.ErrRefused)
}

func TestCancellingAStuckRunTakesAWhile(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{Plan: func(githubsim.Attempt) githubsim.Outcome {
		return githubsim.Outcome{Stuck: true, Jobs: []githubsim.Job{{Name: "setup", Duration: time.Minute}, {Name: "c4", Unstarted: true}}}
	}}), t.Context()
	id := testkit.Must(w.bot.Dispatch(ctx, githubsim.SmokeWorkflow, "main", nil))
	testkit.Equal(t, "ends by itself", w.AdvanceToNext(), false)
	w.Advance(48 * time.Hour)
	testkit.Is(t, w.bot.Cancel(ctx, id), nil)
	testkit.Equal(t, "status", testkit.Must(w.bot.Run(ctx, id)).Status, "queued")
	w.settle()
	jobs := testkit.Must(w.bot.Jobs(ctx, id))
	testkit.Equal(t, "jobs", []string{jobs[0].Conclusion, jobs[1].Conclusion, jobs[1].Runner}, []string{"success", "cancelled", ""})
	testkit.Is(t, w.bot.Cancel(ctx, id), nil)
}

func TestMeanwhileHappensWhileTheAttemptRuns(t *testing.T) {
	var w world
	w = newWorld(t, githubsim.Options{Plan: func(githubsim.Attempt) githubsim.Outcome {
		return githubsim.Outcome{Meanwhile: func() { w.maintainer.Unlabel(1, sweepLabel) }}
	}})
	w.author.Label(1, sweepLabel)
	w.Advance(24 * time.Hour)
	testkit.Equal(t, "runs", w.runs(), [][]string{{"gpu", "cancelled"}, {"idle", "success"}})
}

func BenchmarkReadPull(b *testing.B) {
	for _, terse := range []bool{false, true} {
		b.Run(fmt.Sprint("terse=", terse), func(b *testing.B) {
			w := newWorld(b, githubsim.Options{Terse: terse})
			reader := testkit.Must(githubapi.NewReader(w.Server.Server.Config(githubtest.Bot)))
			for b.Loop() {
				testkit.Must(reader.Pull(b.Context(), 1))
			}
		})
	}
}
