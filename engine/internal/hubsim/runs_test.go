package hubsim_test

import (
	"fmt"
	"io"
	"io/fs"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim/hubtest"
)

func TestWhatStartsAndStopsASweep(t *testing.T) {
	push := func(w world, message string) { w.author.Push(hubsim.Commit{Branch: "topic", Message: message}) }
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
		"a workflow's act": {func(w world) { w.As(hubsim.WorkflowAccount).Unlabel(1, sweepLabel) }, [][]string{passed}},
		"a push after /use": {func(w world) {
			w.settle()
			w.maintainer.Comment(1, "/use 1001")
			push(w, "More")
		}, [][]string{passed, idle}},
		"a push in conflict": {func(w world) {
			w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{changelog: "old\ntheirs\n"}})
			push(w, "More")
		}, [][]string{passed}},
		"a push behind main": {func(w world) {
			w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{"README.md": "text\n"}})
			push(w, "More")
		}, [][]string{stopped, passed}},
		"a push that drops the entry": {func(w world) {
			w.author.Push(hubsim.Commit{Branch: "topic", Files: map[string]string{changelog: "old\n"}})
		}, [][]string{passed}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, hubsim.Options{})
			w.author.Label(1, sweepLabel)
			c.then(w)
			w.settle()
			equal(t, "runs", w.runs(), c.want)
		})
	}
}

func TestASmokeRunCarriesMainsSHAAndIsListedLate(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{ListLag: time.Minute}), t.Context()
	id := must(w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", map[string]string{"ref": w.head, "test-name": "bump"}))
	filter := hub.RunFilter{Workflow: hubsim.SmokeWorkflow, Event: "workflow_dispatch", Actor: hubtest.Bot, Since: w.Now()}
	equal(t, "listed at once", len(must(w.bot.Runs(ctx, filter))), 0)
	run := must(w.bot.Run(ctx, id))
	equal(t, "run", []string{run.Head.SHA, run.Title, run.Workflow}, []string{w.main, "e2e Test - bump", hubsim.SmokeWorkflow})
	equal(t, "measures", w.State().Runs[0].SHA, w.head)

	w.Advance(time.Hour)
	equal(t, "live", must(w.bot.Run(ctx, id)).Live(), false)
	equal(t, "listed as it was", must(w.bot.Runs(ctx, filter)), []hub.Run{run})
	filter.Since = w.Now()
	equal(t, "created later", len(must(w.bot.Runs(ctx, filter))), 0)
	_, err := w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", map[string]string{"typo": "1"})
	is(t, err, hub.ErrRefused)
}

func TestAnOlderServerStartsOneRunAndNamesNone(t *testing.T) {
	w := newWorld(t, hubsim.Options{NoRunDetails: true})
	equal(t, "id", must(w.bot.Dispatch(t.Context(), hubsim.SmokeWorkflow, "main", nil)), 0)
	equal(t, "runs", w.runs(), [][]string{{"gpu", ""}})
}

// failsOnce plans a job that passes, one that fails in the first attempt, and a collector.
func failsOnce(a hubsim.Attempt) hubsim.Outcome {
	second := hubsim.Job{Name: "c8", Labels: []string{"b200"}, Log: "loading\nout of memory\n"}
	if a.Number == 1 {
		second.Conclusion, second.FailedStep, second.Annotations = "failure", "Launch", []string{"exit code 1"}
	}
	results := hubsim.Artifact{Name: "results", Files: map[string][]byte{"rows.json": fmt.Append(nil, a.Number)}}
	return hubsim.Outcome{Jobs: []hubsim.Job{
		{Name: "c4", Labels: []string{"b200"}}, second, {Name: "collect", Collector: true, Artifacts: []hubsim.Artifact{results}},
	}}
}

func TestAPartialRerunCopiesJobsAndRepeatsArtifacts(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{Plan: failsOnce, MaxPage: 2}), t.Context()
	id := must(w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", nil))
	is(t, w.bot.RerunFailed(ctx, id), hub.ErrRefused)
	w.settle()
	is(t, w.bot.RerunFailed(ctx, id), nil)
	w.settle()

	var jobs []string
	for _, j := range must(w.bot.Jobs(ctx, id)) {
		jobs = append(jobs, fmt.Sprint(j.Attempt, " ", j.Name, " ", j.Conclusion, " ", j.Copied()))
	}
	equal(t, "jobs", jobs, []string{
		"1 c4 success false", "1 c8 failure false", "1 collect success false",
		"2 c4 success true", "2 c8 success false", "2 collect success false",
	})
	equal(t, "first attempt", must(w.bot.Attempt(ctx, id, 1)).Conclusion, "failure")
	failed := must(w.bot.AttemptJobs(ctx, id, 1))[1]
	equal(t, "step", failed.FailedStep, "Launch")
	equal(t, "annotation", must(w.bot.Annotations(ctx, failed.ID))[0].Message, "exit code 1")
	equal(t, "log", string(must(io.ReadAll(must(w.bot.JobLog(ctx, failed.ID))))),
		"\ufeff2026-11-02T00:00:06.0000000Z loading\n2026-11-02T00:00:06.0000000Z out of memory\n")
	for i, artifact := range must(w.bot.Artifacts(ctx, id)) {
		equal(t, "rows", string(must(fs.ReadFile(must(w.bot.Archive(ctx, artifact)), "rows.json"))), fmt.Sprint(i+1))
	}
}

func TestTheUnconfirmedRerunBehaviours(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{Plan: failsOnce, DropCopiedJobs: true, DropOldArtifacts: true}), t.Context()
	id := must(w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", nil))
	w.settle()
	w.maintainer.RerunFailed(id)
	w.settle()
	equal(t, "jobs", len(must(w.bot.AttemptJobs(ctx, id, 2))), 2)
	equal(t, "artifacts", len(must(w.bot.Artifacts(ctx, id))), 1)
	equal(t, "started by", must(w.bot.Run(ctx, id)).TriggeringActor, hubtest.Maintainer)
}

func TestOldRunsLoseTheirEvidence(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{Plan: failsOnce}), t.Context()
	id := must(w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", nil))
	w.settle()
	listedFresh := must(w.bot.Artifacts(ctx, id))[0]
	w.Advance(91 * 24 * time.Hour)
	_, logErr := w.bot.JobLog(ctx, must(w.bot.Jobs(ctx, id))[1].ID)
	_, staleErr := w.bot.Archive(ctx, listedFresh)
	_, listedErr := w.bot.Archive(ctx, must(w.bot.Artifacts(ctx, id))[0])
	for _, err := range []error{logErr, staleErr, listedErr} {
		is(t, err, hub.ErrExpired)
		is(t, err, hub.ErrUnobserved)
	}
	is(t, w.bot.RerunAll(ctx, id), hub.ErrRefused)
}

func TestCancellingAStuckRunTakesAWhile(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{Plan: func(hubsim.Attempt) hubsim.Outcome {
		return hubsim.Outcome{Stuck: true, Jobs: []hubsim.Job{{Name: "setup", Duration: time.Minute}, {Name: "c4", Unstarted: true}}}
	}}), t.Context()
	id := must(w.bot.Dispatch(ctx, hubsim.SmokeWorkflow, "main", nil))
	equal(t, "ends by itself", w.AdvanceToNext(), false)
	w.Advance(48 * time.Hour)
	is(t, w.bot.Cancel(ctx, id), nil)
	equal(t, "status", must(w.bot.Run(ctx, id)).Status, "queued")
	w.settle()
	jobs := must(w.bot.Jobs(ctx, id))
	equal(t, "jobs", []string{jobs[0].Conclusion, jobs[1].Conclusion, jobs[1].Runner}, []string{"success", "cancelled", ""})
	is(t, w.bot.Cancel(ctx, id), nil)
}

func TestMeanwhileHappensWhileTheAttemptRuns(t *testing.T) {
	var w world
	w = newWorld(t, hubsim.Options{Plan: func(hubsim.Attempt) hubsim.Outcome {
		return hubsim.Outcome{Meanwhile: func() { w.maintainer.Unlabel(1, sweepLabel) }}
	}})
	w.author.Label(1, sweepLabel)
	w.Advance(24 * time.Hour)
	equal(t, "runs", w.runs(), [][]string{{"gpu", "cancelled"}, {"idle", "success"}})
}

func BenchmarkReadPull(b *testing.B) {
	for _, terse := range []bool{false, true} {
		b.Run(fmt.Sprint("terse=", terse), func(b *testing.B) {
			w := newWorld(b, hubsim.Options{Terse: terse})
			reader := must(hub.NewReader(w.Server.Server.Config(hubtest.Bot)))
			for b.Loop() {
				must(reader.Pull(b.Context(), 1))
			}
		})
	}
}
