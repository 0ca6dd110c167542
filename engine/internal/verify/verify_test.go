package verify

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/simulate"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

var exampleRepo = tree.Dir("../../../examples/repo")

// smallBudgets keep a whole exploration, and the simulation of its worst case, short.
const smallBudgets = `lifecycle:
  retries: {per_head: 1}
  preempted: {max_attempts: 2}
  starved: {max_in_a_row: 1}
  sync: {max_voided_sweeps: 2}
  repair: {max_total: 1, max_steps: 1}
`

// overlay loads settings, and a rule lifecycle/mine that has a proposal unless that is empty.
func overlay(t *testing.T, settings, proposal string) *policy.Policy {
	t.Helper()
	files := tree.Files{".klaud-policy/settings.yaml": []byte(settings)}
	if proposal != "" {
		rule := "package klaud.lifecycle.rules.mine\n\nproposals contains " + strings.ReplaceAll(proposal, "facts.", "data.klaud.lifecycle.facts.") + "\n"
		files[".klaud-policy/mine.rego"] = []byte(rule)
	}
	p, err := policy.Load(policy.In(files))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func verified(t *testing.T, p *policy.Policy, options Options) Report {
	t.Helper()
	r, err := Run(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheDefaultPolicyHolds(t *testing.T) {
	r := verified(t, policy.Builtin(), Options{})
	if r.Violation != nil || !r.JudgesRegressions {
		t.Fatalf("got %+v", r.Violation)
	}
	// The first head and five repairs have a smoke run and a sweep each, and main voids two more sweeps.
	// Each run can have ten attempts for preemption, two retries, and a starved attempt around each retry.
	const runs, attempts = 6*2 + 2, 10 + 2 + 3
	if worst := r.WorstCase; worst.Runs != runs || worst.GPURuns != runs*attempts {
		t.Errorf("the worst case is %d attempts of %d runs, want %d of %d", worst.GPURuns, worst.Runs, runs*attempts, runs)
	}
}

func TestSimulateReachesTheWorstCase(t *testing.T) {
	p := overlay(t, smallBudgets, "")
	worst := verified(t, p, Options{}).WorstCase
	if worst.GPURuns != 5*3 {
		t.Errorf("the worst case is %d attempts, want 3 each of 5 runs", worst.GPURuns)
	}
	if played := simulated(t, p, worst.Scenario); played.GPURuns != worst.GPURuns {
		t.Errorf("simulate starts %d attempts, want %d: %v", played.GPURuns, worst.GPURuns, played.Actions)
	}
}

// brokenPolicies are each wrong in one way. shortest is the scenario that shows it, as outline writes it.
var brokenPolicies = map[string]struct{ settings, proposal, property, message, shortest string }{
	"a rule is switched off": {
		settings: "rules: {lifecycle/needs-a-person: {severity: 'off'}}",
		property: decides, message: "No rule applies", shortest: "host-oom",
	},
	"a rule misspells its action": {
		proposal: `{"rank": 200, "action": "stpo", "reason": "x"} if facts.failures.accuracy`,
		property: decides, message: "stpo", shortest: "accuracy",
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
		property: budgets, message: "retry 2, and lifecycle.retries.per_head allows 1", shortest: "infra infra",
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
		proposal: `{"rank": 15, "action": "stop", "reason": "x"} if facts.failures.readiness`,
		property: handoff, message: "stop still writes", shortest: "readiness+handoff-label",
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
			p := overlay(t, smallBudgets+c.settings, c.proposal)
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
func replay(t *testing.T, p *policy.Policy, r Report) {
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

// outline writes a scenario as "RESULT+EVENT ... | EVENT ...", with a failure as its class.
func outline(s simulate.Scenario) string {
	var words []string
	for _, attempt := range s.Runs {
		words = append(words, strings.Join(append([]string{cmp.Or(attempt.Class, attempt.Result)}, attempt.Meanwhile...), "+"))
	}
	if len(s.AfterPause) > 0 {
		words = append(append(words, "|"), s.AfterPause...)
	}
	return strings.Join(words, " ")
}

func TestARuleForOneImageIsReachedByNamingIt(t *testing.T) {
	p := overlay(t, smallBudgets, `{"rank": 45, "action": "wait", "reason": "x"} if endswith(input.candidate.image, ":bad")`)
	v := verified(t, p, Options{Image: "example/engine:bad"}).Violation
	if v == nil || v.Property != ends || v.Scenario.Image != "example/engine:bad" {
		t.Errorf("got %+v", v)
	}
}

func TestDeliberateLimitsAreNoViolation(t *testing.T) {
	for name, settings := range map[string]string{
		"an action is withheld":        "  actions: [wait, smoke, changelog]\n",
		"a regression is waived ahead": "waivers: {granted: {known: {rule: 'results/*', config: '*', until: '2999-01-01', by: maintainer, reason: Known.}}}\n",
	} {
		r := verified(t, overlay(t, smallBudgets+settings, ""), Options{})
		if r.Violation != nil || r.JudgesRegressions == strings.Contains(name, "waived") {
			t.Errorf("%s: got %+v; judges regressions: %v", name, r.Violation, r.JudgesRegressions)
		}
	}
}

func TestAnInterruptedRunIsAnErrorAndNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Run(ctx, policy.Builtin(), Options{Progress: writerFunc(cancel)}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// writerFunc is called at each write.
type writerFunc func()

func (f writerFunc) Write(data []byte) (int, error) {
	f()
	return len(data), nil
}

func BenchmarkDefaultPolicy(b *testing.B) {
	for b.Loop() {
		r, err := Run(b.Context(), policy.Builtin(), Options{})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(r.Decisions), "decisions")
	}
}
