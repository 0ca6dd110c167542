package verify

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// brokenPolicies are each wrong in one way. shortest is the scenario that shows it, as outline writes it.
var brokenPolicies = map[string]struct {
	settings, proposal, property, message, shortest string
	// quick marks those that `go test -short` tries too.
	quick bool
}{
	"one cluster gets a retry too many": {
		proposal: `{"rank": 85, "action": "retry", "reason": "x"} if { some label in facts.failures.infra.labels; contains(label, "mi300x") }`,
		property: budgets, message: "retry 2, and lifecycle.retries.per_head allows 1", shortest: "infra infra",
	},
	"a shared cause is retried without end": {
		proposal: `{"rank": 85, "action": "retry", "reason": "x"} if facts.shared_cause`,
		property: budgets, message: "retry 5, and lifecycle.retries.per_head with shared_causes.free_retries allows 4",
		shortest: "infra shared-infra infra infra infra",
	},
	"one job gets a retry too many": {
		proposal: `{"rank": 85, "action": "retry", "reason": "x"} if contains(facts.failures.infra.name, "eval-only")`,
		property: budgets, message: "retry 2, and lifecycle.retries.per_head allows 1", shortest: "infra infra",
	},
	"a wait is put off again and again": {
		proposal: `{"rank": 55, "action": "wait", "reason": "x", "until": facts.minutes_after(input.time, 60)} if facts.failures.infra`,
		property: ends, message: "wait for ever", shortest: "infra",
	},
	"the GPU hours have no limit": {
		settings: "rules: {lifecycle/gpu-hours-spent: {severity: 'off'}}",
		property: budgets, message: "lifecycle.gpu_hours", shortest: "pass", quick: true,
	},
	"doubt defers": {
		proposal: `{"rank": 55, "action": "defer", "reason": "x"} if input.evidence.capacity == "unknown"`,
		property: doubts, message: "defer closes", shortest: "pass+capacity-unknown",
	},
	"a rule is switched off": {
		settings: "rules: {lifecycle/needs-a-person: {severity: 'off'}}",
		property: decides, message: "No rule applies", shortest: "host-oom",
	},
	"a rule computes an unknown action": {
		proposal: `{"rank": 200, "action": lower("HALT"), "reason": "x"} if facts.failures.accuracy`,
		property: decides, message: "halt", shortest: "accuracy",
	},
	"a failure is waited out": {
		proposal: `{"rank": 55, "action": "wait", "reason": "x"} if facts.failures.incompatible`,
		property: ends, message: "wait for ever", shortest: "incompatible",
	},
	"a queue has no time limit": {
		settings: "rules: {lifecycle/queue-timeout: {severity: 'off'}}",
		property: ends, message: "wait for ever", shortest: "starve",
	},
	"an action does not remove its cause": {
		proposal: `{"rank": 145, "action": "sync", "reason": "x"} if facts.smoke_passed`,
		property: ends, message: "21 actions in a row", shortest: "pass",
	},
	"a failure gets new runs without end": {
		proposal: `{"rank": 55, "action": "smoke", "reason": "x"} if facts.failures.accuracy`,
		property: ends, message: "starts run 6", shortest: "accuracy accuracy accuracy accuracy accuracy",
	},
	"retries ignore their budget": {
		proposal: `{"rank": 85, "action": "retry", "reason": "x"} if facts.failures.infra`,
		property: budgets, message: "retry 2, and lifecycle.retries.per_head allows 1", shortest: "infra infra", quick: true,
	},
	"a retry is called a rerun": {
		proposal: `{"rank": 55, "action": "rerun", "reason": "x"} if facts.failures["host-oom"]`,
		property: budgets, message: "lifecycle.retries.per_head", shortest: "host-oom host-oom",
	},
	"preemption is rerun without end": {
		proposal: `{"rank": 105, "action": "rerun", "reason": "x"} if facts.failures.preempted`,
		property: budgets, message: "attempt 3, and lifecycle.preempted.max_attempts allows 2", shortest: "preempt preempt",
	},
	"starvation is rerun without end": {
		proposal: `{"rank": 115, "action": "rerun", "reason": "x"} if facts.failures.capacity`,
		property: budgets, message: "lifecycle.starved.max_in_a_row", shortest: "capacity",
	},
	"unknown causes take every retry": {
		settings: defaultBudgets, proposal: `{"rank": 95, "action": "retry", "reason": "x"} if facts.failures.unknown`,
		property: budgets, message: "retry 2, and lifecycle.retries.unknown allows 1", shortest: "unknown unknown",
	},
	"the knob moves without end": {
		settings: defaultBudgets, proposal: `{"rank": 65, "action": "repair", "reason": "x"} if facts.no_step == "steps-spent"`,
		property: budgets, message: "step 3, and lifecycle.repair.max_steps allows 2", shortest: "gpu-oom gpu-oom gpu-oom",
	},
	"the knob moves back": {
		settings: defaultBudgets, proposal: `{"rank": 65, "action": "repair", "reason": "x"} if facts.failures["kv-cache-too-small"]`,
		property: budgets, message: "moves back", shortest: "gpu-oom kv-cache-too-small",
	},
	"pushes are run past the repair budget": {
		settings: "rules: {lifecycle/repairs-spent: {severity: 'off'}}",
		property: budgets, message: "repair 2, and lifecycle.repair.max_total allows 1", shortest: "gpu-oom gpu-oom | human-push",
	},
	"main voids sweeps without end": {
		settings: "rules: {lifecycle/sweeps-voided: {severity: 'off'}}",
		property: budgets, message: "max_voided_sweeps", shortest: "pass pass+main-edits-recipe pass+main-edits-recipe",
	},
	"a regression is not blocked": {
		settings: "rules: {lifecycle/regression: {severity: 'off'}}",
		property: regression, message: "nobody waived", shortest: "pass regress",
	},
	"a failed sweep is good enough": {
		proposal: `{"rank": 55, "action": "ready", "reason": "x"} if { facts.sweep; facts.failures.accuracy }`,
		property: regression, message: "no green sweep", shortest: "pass accuracy",
	},
	"a rule outranks the handoff": {
		proposal: `{"rank": 15, "action": "stop", "reason": "x"} if facts.current.conclusion == "failure"`,
		property: handoff, message: "stop still writes", shortest: "gpu-oom+handoff-label",
	},
	"the handoff is switched off": {
		settings: "rules: {lifecycle/handoff: {severity: 'off'}}",
		property: handoff, message: "still writes", shortest: "pass+human-push",
	},
}

func TestBrokenPoliciesAreCaught(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(brokenPolicies)) {
		t.Run(name, func(t *testing.T) {
			c := brokenPolicies[name]
			if !c.quick {
				skipIfShort(t)
			}
			t.Parallel()
			if c.settings != defaultBudgets {
				c.settings = smallBudgets + c.settings
			}
			p := overlay(t, c.settings, c.proposal)
			r := verified(t, p, Options{Tree: exampleRepo})
			v := r.Violation
			if v == nil {
				t.Fatal("it passes")
			}
			if v.Property != c.property || !strings.Contains(v.Message, c.message) || outline(v.Scenario) != c.shortest {
				t.Errorf("got %s: %s after %q; want %s: %s after %q", v.Property, v.Message, outline(v.Scenario), c.property, c.message, c.shortest)
			}
			if c.proposal != "" && c.property != decides && (v.Rule != "lifecycle/mine" || v.File != ".klaud-policy/mine.rego") {
				t.Errorf("it blames %s in %s", v.Rule, v.File)
			}
			replay(t, p, r)
		})
	}
}

// replay gives simulate what the report prints, and requires that the engine goes wrong in the same way.
func replay(t *testing.T, p *policy.Policy, r Result) {
	t.Helper()
	var printed bytes.Buffer
	if err := r.Print(&printed, render.Style{}); err != nil {
		t.Fatal(err)
	}
	scenario, err := simulate.Load(p, "violation.yaml", func(string) ([]byte, error) { return printed.Bytes(), nil })
	if err != nil {
		t.Fatalf("%v in:\n%s", err, &printed)
	}
	played, err := simulate.Run(t.Context(), simulate.Options{Scenario: scenario, Tree: exampleRepo, Policy: p})
	switch v := r.Violation; {
	case v.Property == decides:
		if err == nil || !strings.Contains(v.Message, err.Error()) && !errors.Is(err, decide.ErrNoRule) {
			t.Errorf("simulate fails with %v, want %s", err, v.Message)
		}
	// Run lists lag in simulate, so there a rule that launches without end does so all at once.
	case v.Property == ends && !strings.Contains(v.Message, "for ever"):
		if err == nil || !strings.Contains(err.Error(), "decisions in a row") {
			t.Errorf("simulate fails with %v, want a loop", err)
		}
	case err != nil:
		t.Error(err)
	case len(played.Actions) < len(v.Actions) || !slices.Equal(played.Actions[:len(v.Actions)], v.Actions):
		t.Errorf("simulate takes %v, want it to begin with %v", played.Actions, v.Actions)
	case strings.Contains(v.Message, "for ever") && played.Outcome != simulate.Unfinished:
		t.Errorf("simulate ends as %s", played.Outcome)
	}
}
