package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

// begun returns a world whose candidate has been opened.
func begun(t *testing.T, options Options) *world {
	t.Helper()
	w := build(t, options)
	testkit.NoError(t, w.invoke(t.Context(), w.start))
	return w
}

// turn reconciles once, and returns the rules that won.
func (w *world) turn(t *testing.T) (rules string) {
	t.Helper()
	testkit.NoError(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) error {
		turns, err := r.Pull(ctx, w.pull)
		for _, turn := range turns {
			rules += " " + strings.TrimPrefix(turn.Rule, "lifecycle/")
		}
		return err
	}))
	return strings.TrimSpace(rules)
}

func (w *world) expectTurn(t *testing.T, want string) {
	t.Helper()
	if got := w.turn(t); got != want {
		t.Fatalf("the rules were %q, want %q", got, want)
	}
}

// endAttempt lets the live attempt end and the lists catch up.
func (w *world) endAttempt() { w.github.Advance(attemptTakes + time.Minute) }

func TestAnIdleReconcileIsCheapAndWritesNothing(t *testing.T) {
	t.Parallel()
	// The command adds two calls for all pull requests together, to load the policy.
	const limit = 12 - 2
	w := build(t, Options{Scenario: script(agentic, "preempt pass regress", "waive")})
	engine := w.spawn(t, "idle")
	most := 0
	w.invoke = func(ctx context.Context, run command) error {
		engine.tap = func(_ call, send func() error) error { return send() }
		if err := engine.run(ctx, run); err != nil {
			return err
		}
		calls := 0
		engine.tap = func(c call, send func() error) error {
			if calls++; c.write {
				t.Errorf("a second reconcile wrote: %.100s", c.name)
			}
			return send()
		}
		return engine.run(ctx, func(ctx context.Context, r reconcile.Reconciler) error {
			if w.last.Action == "" {
				return nil
			}
			_, err := r.Pull(ctx, w.pull)
			most = max(most, calls)
			return err
		})
	}
	if result := w.finish(t); result.Outcome != "validated" || most == 0 || most > limit {
		t.Errorf("%s, with up to %d calls when idle; want at most %d", result.summary(), most, limit)
	}
	t.Logf("at most %d calls", most)
}

func TestTrafficFitsGitHubsDescription(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	w := build(t, Options{Scenario: script(agentic, "infra pass pass+abort-label"), wholeAnswers: true})
	w.api.Transport = githubtest.Checked(t, w.api.Transport)
	testkit.NoError(t, w.buildEngine(t.Context()))
	if got := w.finish(t).Outcome; got != "aborted" {
		t.Error(got)
	}
}

func TestARefusedWriteIsReportedAndNotRepeated(t *testing.T) {
	for path, want := range map[string]string{
		"/dispatches":        "escalated 0/0/0: escalate",
		"/rerun-failed-jobs": "escalated 0/0/1: smoke escalate",
		"/labels":            "escalated 0/1/2: smoke retry changelog escalate",
	} {
		t.Run(path, func(t *testing.T) {
			if path != "/dispatches" {
				skipIfShort(t)
			}
			t.Parallel()
			w, refusals := build(t, Options{Scenario: script(agentic, "infra")}), 0
			w.github.Intercept(func(c githubsim.Call) githubsim.Fault {
				if c.Method == "POST" && strings.HasSuffix(c.Path, path) {
					refusals++
					return githubsim.Refuse
				}
				return githubsim.NoFault
			})
			result := w.finish(t)
			if got := result.summary(); got != want || !strings.Contains(strings.Join(result.Comments, ""), "step was refused") {
				t.Errorf("got %s, want %s and a comment on the refusal", got, want)
			}
			before := refusals
			w.github.Advance(48 * time.Hour)
			if w.expectTurn(t, "paused"); refusals != before {
				t.Error("the write was tried again")
			}
		})
	}
}

func TestALaggingListNeverDoublesADispatch(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "")})
	w.expectTurn(t, "smoke run-live")
	w.github.As(maintainer).Label(w.pull, "klaud-abort")
	// The run is not listed yet, so the cleanup must wait to cancel it.
	w.turn(t)
	if state := w.github.State(); len(state.Runs) != 1 || !state.Pulls[0].Open {
		t.Fatalf("%d runs; open: %t", len(state.Runs), state.Pulls[0].Open)
	}
	for range 2 {
		w.github.Advance(time.Minute)
		w.turn(t)
	}
	if e := w.end(); e.Open || !slices.Equal(e.Runs, []string{"e2e-tests.yml cancelled"}) || !slices.Equal(e.Branches, []string{"main"}) {
		t.Errorf("got %+v", e)
	}
}

func TestAStopSignalBetweenDecisionAndWriteIsObeyed(t *testing.T) {
	for _, event := range []string{"handoff-label", "abort-label", "close", "human-push"} {
		t.Run(event, func(t *testing.T) {
			if event != "human-push" {
				skipIfShort(t)
			}
			t.Parallel()
			w := begun(t, Options{Scenario: script(agentic, "")})
			engine, signalled := w.spawn(t, "interrupted"), false
			engine.tap = func(c call, send func() error) error {
				err := send()
				if strings.HasPrefix(c.name, "PATCH") && !signalled {
					signalled = true
					w.happen(event)
				}
				return err
			}
			w.invoke = engine.run
			if w.turn(t); !signalled || w.attempts != 0 {
				t.Errorf("signalled: %t; %d runs were dispatched", signalled, w.attempts)
			}
		})
	}
}

func TestExpiredEvidenceEscalates(t *testing.T) {
	skipIfShort(t)
	for runs, attempts := range map[string]int{"infra": 1, "pass pass": 2} {
		t.Run(runs, func(t *testing.T) {
			t.Parallel()
			w := begun(t, Options{Scenario: script(agentic, runs)})
			for w.attempts < attempts {
				w.endAttempt()
				w.turn(t)
			}
			w.github.Advance(100 * 24 * time.Hour)
			w.expectTurn(t, "evidence-expired")
		})
	}
}

func TestSomeoneElsesTroubleEscalatesBeforeAnyGPU(t *testing.T) {
	const master = "inferencex-e2e/configs/nvidia-master.yaml"
	for name, c := range map[string]struct {
		onMain         bool
		old, new, want string
	}{
		"main changes the same image":   {true, "vllm-openai:v0.29.0", "vllm-openai:v0.31.0", "pushed-repair conflict"},
		"the push breaks the config":    {false, "tp: 8", "tp: eight", "pushed-repair check-fails"},
		"the push breaks the file":      {false, "  model:", "model: [", "pushed-repair check-fails"},
		"the push takes the config out": {false, agentic, "dsv4-fp4-b200-renamed", "pushed-repair check-fails"},
	} {
		t.Run(name, func(t *testing.T) {
			if !c.onMain {
				skipIfShort(t)
			}
			t.Parallel()
			w := build(t, Options{Scenario: script(agentic, "incompatible")})
			w.finish(t)
			branch := w.github.State().Pulls[0].Head.Branch
			if c.onMain {
				w.happen("human-push")
				branch = mainBranch
			}
			text := strings.Replace(testkit.Must(w.github.ReadFile(branch, master)), c.old, c.new, 1)
			w.github.As(maintainer).Push(githubsim.Commit{Branch: branch, Message: "Change it", Files: map[string]string{master: text}})
			if w.expectTurn(t, c.want); w.attempts != 1 {
				t.Errorf("%d runs", w.attempts)
			}
		})
	}
}

func TestOnlyListedActionsAreTaken(t *testing.T) {
	t.Parallel()
	p := overlay(t, "lifecycle: {actions: [smoke, retry]}")
	result := build(t, Options{Scenario: script(agentic, "infra gpu-oom"), Policy: p}).finish(t)
	if got, want := result.summary(), "unfinished 0/1/2: smoke retry"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALedgerCountsOnlyFromTheBot(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "")})
	person, ledger := w.github.As(maintainer), w.github.State().Pulls[0].Comments[0]
	ours := w.pull
	person.Push(githubsim.Commit{Branch: "copy", Message: "Add notes", Files: map[string]string{"NOTES.txt": "notes"}})
	w.pull = person.Open(githubapi.NewPull{Title: "A copy", Head: "copy"})
	person.Comment(w.pull, ledger.Body)
	w.expectTurn(t, "not-ours")

	w.pull = ours
	person.EditComment(ledger.ID, strings.Replace(ledger.Body, `"version":1`, `"version":2`, 1))
	if err := w.invoke(t.Context(), w.reconcile); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("a newer ledger gave %v", err)
	}
}

func TestAnEditedBaselineIsNotTrusted(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "pass regress")})
	w.github.As(maintainer).Describe(w.pull, "", "No baseline here.\n\n中文：这里没有基线。")
	if got := w.finish(t).Outcome; got != "blocked" {
		t.Errorf("got %s; the dashboard's baseline should have blocked it", got)
	}
}

func TestAnOutageIsNoEvidence(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "gpu-oom")})
	engine, broken := w.spawn(t, "unlucky"), "/scheduler"
	engine.tap = func(c call, send func() error) error {
		if strings.Contains(c.name, broken) {
			return errBroken
		}
		return send()
	}
	w.invoke = engine.run
	w.expectTurn(t, "no-capacity")
	broken = "/logs"
	w.expectTurn(t, "smoke run-live")
	w.endAttempt()
	if err := w.invoke(t.Context(), w.reconcile); !errors.Is(err, githubapi.ErrUnobserved) || len(w.end().Commits) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAJournalReplaysAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	const secret = "hf_abcdefghijklmnopqrstuvwxyz012345"
	scenario := script(agentic, "unknown pass regress+main-appends-entry", "waive")
	scenario.Runs[0].logText = "torch.OutOfMemoryError: CUDA out of memory @maintainer " + secret + " " + githubsim.Token("Klaud-Cold") + "\n"
	w := build(t, Options{Scenario: scenario, Journal: t.TempDir()})
	result := w.finish(t)
	names := testkit.Must(filepath.Glob(filepath.Join(w.Journal, "*")))
	if len(names) < len(result.Actions) || result.Repairs != 1 || strings.Contains(strings.Join(result.Comments, ""), secret) {
		t.Fatalf("%d entries for %s\n%s", len(names), result.summary(), result.Comments)
	}
	for _, name := range names {
		data := testkit.Must(os.ReadFile(name))
		if text := string(data); strings.Contains(text, secret) || strings.Contains(text, githubsim.Token("Klaud-Cold")) {
			t.Errorf("%s holds a secret", name)
		}
		var entry saved.JournalEntry
		testkit.NoError(t, w.Policy.Decode("#JournalEntry", name, data, &entry))
		again := testkit.Must(decide.Decide(t.Context(), w.Policy, entry.Snapshot))
		if diff := cmp.Diff(string(testkit.Must(json.Marshal(entry.Decision))), string(testkit.Must(json.Marshal(again)))); diff != "" {
			t.Errorf("%s (-journalled +replayed):\n%s", name, diff)
		}
	}
}

func TestABranchThatIsNoLeaseIsLeftAlone(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "")})
	branch := fmt.Sprintf("klaud/lease-%d", w.pull)
	theirs := w.github.As(maintainer).Push(githubsim.Commit{Branch: branch, Message: "Work in progress"})
	err := w.invoke(t.Context(), w.reconcile)
	if err == nil || !strings.Contains(err.Error(), "not a lease") || w.github.State().Branches[branch] != theirs || w.attempts != 0 {
		t.Errorf("got %v", err)
	}
}

func TestACommitThatFailsCheckIsNotPushed(t *testing.T) {
	t.Parallel()
	const rule = `package klaud.rules.local.frozen

findings contains {"message": "Recipes are frozen."} if {
	some file in input.files
	contains(file.path, "recipes")
}
`
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/frozen.rego": []byte(rule)})))
	w := build(t, Options{Scenario: script(agentic, "gpu-oom"), Policy: p})
	result := w.finish(t)
	if result.summary() != "escalated 0/0/1: smoke escalate" || len(w.end().Commits) != 1 || !strings.Contains(w.last.Reason, "Recipes are frozen") {
		t.Errorf("got %s: %s", result.summary(), w.last.Reason)
	}
}
