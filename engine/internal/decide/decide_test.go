package decide_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func outOfMemory() snapshot.Snapshot {
	now := time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)
	job := snapshot.Job{Name: "c8", Labels: []string{"gpu"}, Conclusion: "failure", Started: true, Failure: &snapshot.Failure{Class: "gpu-oom", Line: 7}}
	return snapshot.Snapshot{
		Version: snapshot.Version, Time: now, Actor: "Klaud-Cold", Waivers: waiver.Offline(now),
		Pull:      snapshot.Pull{Number: 7, State: snapshot.Open, Draft: true, Head: "a1"},
		Candidate: &snapshot.Candidate{Keys: []string{"demo"}, Image: "engine:bad"},
		Commits:   []snapshot.Commit{{SHA: "a1", Committer: "Klaud-Cold", Action: "start"}},
		Records:   []snapshot.Record{{Action: "start", Head: "a1", Time: now}},
		Runs: []snapshot.Run{{
			ID: 1, Kind: snapshot.Smoke, Head: "a1", Attempt: 1, Status: "completed", Conclusion: "failure", Started: now, Jobs: []snapshot.Job{job},
		}},
		Evidence: &snapshot.Evidence{Knobs: snapshot.Knobs{Values: []snapshot.Knob{{File: "r.yaml", At: "knob", Value: 0.94}}}},
	}
}

// decideWith decides under an overlay of one rule. Loading finds some faults in it, and deciding the rest.
func decideWith(t *testing.T, proposal string) (decision.Decision, error) {
	t.Helper()
	rule := "package klaud.lifecycle.rules.hold_back\n\nproposals contains " + proposal + " if endswith(input.candidate.image, \":bad\")\n"
	p, err := policy.Load(policy.In(tree.Files{".klaud-policy/hold_back.rego": []byte(rule)}))
	if err != nil {
		return decision.Decision{}, err
	}
	return decide.Decide(t.Context(), p, outOfMemory())
}

func TestDecisionSaysWhatItWouldWrite(t *testing.T) {
	d, err := decide.Decide(t.Context(), policy.Builtin(), outOfMemory())
	if err != nil {
		t.Fatal(err)
	}
	if d.Action != "repair" || !strings.Contains(d.Reason, "0.94 → 0.9") || d.Cause.Failure.Line != 7 {
		t.Errorf("got %+v", d)
	}
	if last := d.Steps[len(d.Steps)-1].Describe(policy.Builtin().Texts(), "en"); !strings.HasSuffix(last, "\n  r.yaml knob: 0.94 → 0.9") {
		t.Errorf("the last step is %q", last)
	}
}

func TestAnOverlayAddsARuleAtItsOwnRank(t *testing.T) {
	for rank, want := range map[string]string{"65": "lifecycle/hold-back", "75": "lifecycle/repair-memory"} {
		d, err := decideWith(t, `{"rank": `+rank+`, "action": "stop", "reason": "Known bad."}`)
		if err != nil || d.Rule != want || len(d.Outranked) != 1 {
			t.Errorf("rank %s: got %s over %v, %v; want %s", rank, d.Rule, d.Outranked, err, want)
		}
	}
}

func TestAFaultyProposalIsBlamedOnItsRule(t *testing.T) {
	for proposal, want := range map[string]string{
		`{"rank": 65, "action": "halt", "reason": "x"}`:                    "halt",
		`{"rank": 200, "action": "halt", "reason": "x"}`:                   "halt",
		`{"rnak": 65, "action": "stop", "reason": "x"}`:                    "rank",
		`{"rank": 65, "reason": "x"}`:                                      "action",
		`{"rank": 65, "action": "stop"}`:                                   "reason",
		`{"rank": 65, "action": "stop", "reason": "x", "outcome": "oops"}`: "oops",
		`{"rank": 65, "action": "stop", "text": "lifecycle.smok"}`:         "lifecycle.smoke",
		`{"rank": 65, "action": "cancel", "reason": "x"}`:                  "nothing to cancel",
	} {
		_, err := decideWith(t, proposal)
		if err == nil || !strings.Contains(err.Error(), "hold_back.rego:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want the rule's place and %q", proposal, err, want)
		}
	}
}

func TestNoApplicableRuleIsAnError(t *testing.T) {
	p, err := policy.Load(policy.In(tree.Files{".klaud-policy/settings.yaml": []byte(`rules: {lifecycle/repair-memory: {severity: "off"}}`)}))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := decide.Decide(t.Context(), p, outOfMemory()); !errors.Is(err, decide.ErrNoRule) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	s := outOfMemory()
	for b.Loop() {
		if _, err := decide.Evaluate(b.Context(), policy.Builtin(), s); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkDecide(b *testing.B) {
	s := outOfMemory()
	for b.Loop() {
		if _, err := decide.Decide(b.Context(), policy.Builtin(), s); err != nil {
			b.Fatal(err)
		}
	}
}
