package simulate

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

const (
	botLogin   = "Klaud-Cold"
	upstreamID = "0123456789abcdef-fedcba9876543210"
)

// openBump opens an image bump as someone other than the engine would.
func (w *world) openBump(t *testing.T, login, branch string) {
	t.Helper()
	const master = "inferencex-e2e/configs/nvidia-master.yaml"
	text := strings.Replace(testkit.Must(w.github.ReadFile(mainBranch, master)), "vllm-openai:v0.29.0", "vllm-openai:v0.30.0", 1)
	person := w.github.As(login)
	person.Push(githubsim.Commit{Branch: branch, Message: "Update the image", Files: map[string]string{master: text}})
	w.pull = person.Open(githubapi.NewPull{Title: "Update the image / 更新镜像", Body: "Update the image.\n\n更新镜像。", Head: branch, Draft: true})
}

// upstreamWorld has a pull request of upstream's bot whose smoke run has ended.
func upstreamWorld(t *testing.T, runs string) (w *world, run int64) {
	t.Helper()
	w = build(t, Options{Scenario: script(agentic, runs)})
	w.openBump(t, botLogin, "klaud/auto-"+upstreamID)
	inputs := map[string]string{"ref": w.github.State().Pulls[0].Head.SHA, "test-name": "klaud-77-" + upstreamID}
	run = testkit.Must(testkit.Must(githubapi.NewWriter(w.api)).Dispatch(t.Context(), githubsim.SmokeWorkflow, mainBranch, inputs))
	w.endAttempt()
	return w, run
}

func (w *world) reportAsUpstream(kind string, number int, run int64, attempt int) {
	w.github.As(botLogin).Comment(w.pull, fmt.Sprintf("<!-- klaud-report:77:%s:run-%d-%d\n"+
		`{"kind": %q, "number": %d, "run-id": %d, "run-attempt": %d, "status": "running"}`+"\n-->\nA report.",
		upstreamID, run, attempt, kind, number, run, attempt))
}

// look takes a snapshot, saves it, and decides from what was saved.
func (w *world) look(t *testing.T) (s snapshot.Snapshot, d decision.Decision) {
	t.Helper()
	testkit.NoError(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) error {
		seen := testkit.Must(r.Observer.Observe(ctx, w.pull))
		s = testkit.Must(snapshot.Read(w.Policy, "snapshot.json", testkit.Must(json.Marshal(seen.Snapshot))))
		return nil
	}))
	return s, testkit.Must(decide.Decide(t.Context(), w.Policy, s))
}

func TestUpstreamsCandidateIsJudgedInShadow(t *testing.T) {
	t.Parallel()
	w, run := upstreamWorld(t, "gpu-oom")
	w.reportAsUpstream("repair", 2, run, 1)
	s, d := w.look(t)
	if d.Action != "repair" || d.Withheld != "shadow" || d.Budget.Repairs != 2 {
		t.Errorf("got %+v", d)
	}
	var facts []string
	for _, unknown := range s.Unknown {
		facts = append(facts, unknown.Fact)
	}
	if !slices.Equal(facts, []string{"repairs", "smoke-head"}) {
		t.Errorf("unknown: %v", s.Unknown)
	}
	if w.turn(t); len(w.end().Commits) != 1 || len(w.end().Comments) != 1 {
		t.Errorf("a reconcile wrote to it: %+v", w.end())
	}
}

func TestUpstreamsOutcomesEndTheLifecycle(t *testing.T) {
	t.Parallel()
	w, _ := upstreamWorld(t, "")
	ending := func(kind, name string) {
		w.github.As(botLogin).Comment(w.pull, fmt.Sprintf("<!-- klaud-%s:77:%s\n"+`{"head": "", "outcome": {"outcome": %q}}`+"\n-->\n", kind, upstreamID, name))
	}
	for _, name := range []string{"capacity-deferred", "no-capacity"} {
		ending("cleanup", name)
		if _, d := w.look(t); d.Action != "defer" || d.Outcome != "capacity-deferred" {
			t.Errorf("%s: got %s, %s", name, d.Action, d.Outcome)
		}
	}
	ending("outcome", "brand-new")
	if s, d := w.look(t); d.Rule != "lifecycle/finished" || !strings.Contains(d.Reason, "brand-new") || s.Unknown[0].Fact != "outcome" {
		t.Errorf("got %s: %s; unknown: %v", d.Rule, d.Reason, s.Unknown)
	}
}

func TestAdoptionKeepsUpstreamsBudget(t *testing.T) {
	t.Parallel()
	w, run := upstreamWorld(t, "infra infra infra")
	w.github.As(botLogin).RerunFailed(run)
	w.reportAsUpstream("infrastructure-retry", 1, run, 2)
	w.endAttempt()
	w.github.As(maintainer).Label(w.pull, "klaud-adopt")
	w.expectTurn(t, "adopt retry-wait")
	w.github.Advance(time.Hour)
	w.expectTurn(t, "retry-infra")
	w.endAttempt()
	w.expectTurn(t, "infra-persists")
}

func TestAPersonsBumpIsAdoptedOnAMaintainersWord(t *testing.T) {
	t.Parallel()
	w := build(t, Options{Scenario: script(agentic, "")})
	w.openBump(t, maintainer, "newer-image")
	w.expectTurn(t, "not-ours")
	w.github.As(githubsim.WorkflowAccount).Label(w.pull, "klaud-adopt")
	w.expectTurn(t, "not-ours")

	person := w.github.As(maintainer)
	person.Unlabel(w.pull, "klaud-adopt")
	person.Label(w.pull, "klaud-adopt")
	person.Label(w.pull, "full-sweep-enabled")
	if got := w.candidates(t); !slices.Equal(got, []int{w.pull}) {
		t.Errorf("candidates: %v", got)
	}
	for range 8 {
		w.turn(t)
		w.github.Advance(2 * time.Hour)
	}
	if e := w.end(); e.Draft || !slices.Equal(e.Runs, []string{"e2e-tests.yml success", "run-sweep.yml success"}) {
		t.Errorf("got %+v", e)
	}
}
