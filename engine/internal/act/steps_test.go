package act_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const newComment = "POST /issues/1/comments"

func editOf(id int64) string { return fmt.Sprint("PATCH /issues/comments/", id) }

func TestComments(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, step := range []decision.Step{{Do: decision.DoEvidence}, {Do: decision.DoCleanup}, {Do: decision.DoOutcome}, {Do: decision.DoUse, Run: 7}} {
			w.take(step, newComment)
			w.take(step)
		}
		testkit.Equal(t, "comments", w.firstLines(), []string{
			"<!-- klaud-policy:pause:" + w.snapshot.Pull.Head, "<!-- klaud-cleanup:0:aaaa-bbbb", "<!-- klaud-outcome:0:aaaa-bbbb", "/use 7",
		})
		testkit.Contains(t, w.pull().Comments[0].Body, "**blocked** · Because.", "\n@org/team ")
	})
}

func TestReports(t *testing.T) {
	inWorld(t, func(w *world) {
		attempt := func(number, replaces int, status string) decision.Step {
			return decision.Step{Do: decision.DoReport, Report: &decision.AttemptComment{
				AttemptStatus: snapshot.AttemptStatus{Run: 7, Attempt: number, Status: status}, Kind: "repair", Number: 2, Replaces: replaces,
			}}
		}
		w.take(attempt(1, 0, "running"), newComment)
		edit := editOf(w.pull().Comments[0].ID)
		w.take(attempt(1, 0, "cancelled"), edit)
		w.take(attempt(2, 1, "failed"), edit)
		w.take(attempt(2, 1, "failed"))
		w.take(attempt(3, 0, "running"), newComment)

		read := record.ReadUpstream("", githubtest.Bot, w.pull().Comments)
		testkit.Equal(t, "comments", w.firstLines(), []string{"<!-- klaud-report:0:aaaa-bbbb:run-7-2", "<!-- klaud-report:0:aaaa-bbbb:run-7-3"})
		testkit.Equal(t, "what upstream cannot read", read.Problems, nil)
		testkit.Equal(t, "the repairs that upstream counts", read.RepairsUsed(), 2)
	})
}

func TestRecord(t *testing.T) {
	inWorld(t, func(w *world) {
		entry := snapshot.Record{Action: "smoke", Time: w.snapshot.Time, Head: w.snapshot.Pull.Head}
		step := decision.Step{Do: decision.DoRecord, Record: &entry}
		w.take(step, newComment)
		w.snapshot.Ledger.Comment = w.pull().Comments[0].ID
		w.take(step, editOf(w.snapshot.Ledger.Comment))

		written, _, err := ledger.Find(w.pull().Comments, githubtest.Bot)
		testkit.Is(t, err, nil)
		testkit.Equal(t, "records", written.Records, []snapshot.Record{entry})
	})
}

func TestLabels(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, c := range []struct {
			step           decision.Step
			writes, labels []string
		}{
			{decision.Step{Do: decision.DoLabel, Name: "a"}, []string{"POST /issues/1/labels"}, []string{"a"}},
			{decision.Step{Do: decision.DoStatus, Add: []string{"b"}, Remove: []string{"a"}}, []string{"DELETE /issues/1/labels/a", "POST /issues/1/labels"}, []string{"b"}},
			{decision.Step{Do: decision.DoUnlabel, Name: "b"}, []string{"DELETE /issues/1/labels/b"}, nil},
		} {
			w.take(c.step, c.writes...)
			testkit.Equal(t, "labels", fmt.Sprint(w.pull().Labels), fmt.Sprint(c.labels))
			w.repeat(c.step, nil)
		}
	})
}

// A dispatch cannot be repeated harmlessly. The policy records it first, and then waits for its run.
func TestRuns(t *testing.T) {
	inWorld(t, func(w *world) {
		inputs := map[string]string{"ref": w.snapshot.Pull.Head, "test-name": "key", "generate-cli-command": "test-config"}
		w.take(decision.Step{Do: decision.DoDispatch, Workflow: githubsim.SmokeWorkflow, Inputs: inputs}, "POST /actions/workflows/e2e-tests.yml/dispatches")
		w.Advance(time.Minute)
		runs := w.State().Runs
		run := runs[len(runs)-1]
		testkit.Equal(t, "the measured commit", run.SHA, w.snapshot.Pull.Head)

		rerun := decision.Step{Do: decision.DoRerun, Run: run.ID, Attempt: 1}
		w.take(rerun, fmt.Sprintf("POST /actions/runs/%d/rerun-failed-jobs", run.ID))
		w.repeat(rerun, act.ErrMoved)

		cancel := decision.Step{Do: decision.DoCancel, Run: run.ID}
		w.take(cancel, fmt.Sprintf("POST /actions/runs/%d/cancel", run.ID))
		w.Advance(time.Minute)
		w.repeat(cancel, nil)
	})
}

func TestEndings(t *testing.T) {
	inWorld(t, func(w *world) {
		w.take(decision.Step{Do: decision.DoReady}, "POST /graphql")
		testkit.Equal(t, "a draft", w.pull().Draft, false)
		w.repeat(decision.Step{Do: decision.DoReady}, nil)

		w.take(decision.Step{Do: decision.DoClose}, "PATCH /pulls/1")
		w.repeat(decision.Step{Do: decision.DoClose}, act.ErrMoved)

		claim := w.actor.Settings.Branches.Claim + "aaaa"
		w.snapshot.Pull.State = snapshot.Closed
		w.snapshot.Ledger.Claim = w.As(githubtest.Bot).Push(githubsim.Commit{Branch: claim, Message: "Claim"})
		for do, gone := range map[string]string{decision.DoDeleteBranch: branch, decision.DoRelease: claim} {
			want := w.State().Branches
			delete(want, gone)
			w.take(decision.Step{Do: do})
			testkit.Equal(t, "branches", w.State().Branches, want)
			w.repeat(decision.Step{Do: do}, nil)
		}
	})
}

func TestCommits(t *testing.T) {
	inWorld(t, func(w *world) {
		commit := func(step decision.Step) {
			step.Do, step.Message = decision.DoCommit, "Subject"
			w.take(step)
			w.repeat(step, act.ErrMoved)
			w.snapshot.Pull.Head = w.State().Branches[branch]
		}
		commit(decision.Step{Knobs: []decision.KnobMove{{File: recipePath, At: "line 1, gpu-memory-utilization", From: 0.9, To: 0.85}}})
		testkit.Equal(t, "the recipe", w.file(recipePath), fmt.Sprintf(recipe, "0.85"))

		const entry = "\n- config-keys:\n    - k\n  scenario-type:\n    - %s\n  description:\n    - \"%s\"\n  pr-link: https://github.example/pull/9\n"
		listed, unlisted := fmt.Sprintf(entry, "fixed-seq-len", "One."), fmt.Sprintf(entry, "agentic-coding", "Two.")
		link := "https://github.example/pull/9"
		commit(decision.Step{Entry: &decision.Entry{Keys: []string{"k"}, Scenarios: []string{"fixed-seq-len"}, Description: "One.", Link: link}})
		commit(decision.Step{Entry: &decision.Entry{Keys: []string{"k"}, Description: "Two.", Link: link}})
		testkit.Equal(t, "the changelog", w.file(changelogPath), changelog+listed+unlisted)

		theirs := changelog + "\n- config-keys: [other]\n  description: [Theirs.]\n  pr-link: https://github.example/pull/2\n"
		main := w.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Theirs", Files: map[string]string{changelogPath: theirs}})
		commit(decision.Step{Merge: main, Link: link})
		testkit.Equal(t, "the merged changelog", w.file(changelogPath), theirs+listed+unlisted)
	})
}

func TestUnfitCommitsAreRefused(t *testing.T) {
	inWorld(t, func(w *world) {
		w.actor.Errors = func(context.Context, string, string, githubapi.Pull, waiver.Input) ([]report.Finding, error) {
			return []report.Finding{{Rule: "a/b", Message: "Wrong."}}, nil
		}
		move := decision.KnobMove{File: recipePath, At: "line 1, gpu-memory-utilization", From: 0.9, To: 0.85}
		for want, step := range map[string]decision.Step{
			"it fails check: Wrong. [a/b]": {Knobs: []decision.KnobMove{move}},
			"only one of":                  {Knobs: []decision.KnobMove{move}, Entry: &decision.Entry{}},
			"it would change nothing":      {},
		} {
			step.Do = decision.DoCommit
			testkit.Contains(t, testkit.Must(w.try(step)), want)
		}
		testkit.Equal(t, "the head", w.State().Branches[branch], w.snapshot.Pull.Head)
	})
}
