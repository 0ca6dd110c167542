package verify

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

var paths = flag.Int("paths", 8, "how many random paths of the model to hold against simulate")

func simulated(t *testing.T, p *policy.Policy, scenario simulate.Scenario) simulate.Result {
	t.Helper()
	played, err := simulate.Run(t.Context(), simulate.Options{Scenario: scenario, Tree: exampleRepo, Policy: p})
	if err != nil {
		t.Fatal(err)
	}
	return played
}

// wander returns the scenario of a random path. It looks ahead to put off the end, or most paths would have one run.
func wander(t *testing.T, m *model, random *rand.Rand, moves int) simulate.Scenario {
	t.Helper()
	settle := func(s state) state {
		for s.stage == deciding {
			next := m.turn(t.Context(), s, m.decideUnchecked)
			if next.fault != nil {
				t.Fatalf("%+v after %s", next.fault, outline(next.next.script))
			}
			s = next.next
		}
		return s
	}
	s := settle(m.opened())
	for left := moves; s.stage != ended && left > 0; left-- {
		choices := []view{eventsView, waitsView, runView}[random.IntN(3)].moves(m, &s, true)
		if len(choices) == 0 {
			choices = eventsView.moves(m, &s, true)
		}
		if s.stage == running && random.IntN(3) == 0 {
			choices = choices[:min(2, len(choices))] // Green attempts lead to the later stages.
		}
		for range 20 {
			next := settle(m.after(s, choices[random.IntN(len(choices))]))
			if doomed := next.stage == ended || next.handedOff || next.capacity == snapshot.CapacityNone; !doomed || left <= 2 {
				s = next
				break
			}
		}
	}
	return s.script
}

func TestTheModelAgreesWithSimulate(t *testing.T) {
	m := exampleModel(t, policy.Builtin())
	full, long := m.scenario("infra+no-capacity"), m.scenario("pass infra")
	full.Runs[0].RecoversAfterHours, long.Runs[1].Minutes = 3, m.longAttempt()
	scenarios := []simulate.Scenario{full, m.scenario("pass+capacity-unknown hang")}
	if testing.Short() {
		*paths = 0
	} else {
		scenarios = append(scenarios, m.scenario("infra infra shared-infra infra infra infra"), long, m.scenario("hang"), m.scenario("pass regress | human-push"), m.scenario("pass pass+human-push"))
	}
	for seed := range uint64(*paths) {
		scenarios = append(scenarios, wander(t, m, rand.New(rand.NewPCG(seed, 0)), 2+int(seed%12)))
	}
	for _, scenario := range scenarios {
		t.Run(outline(scenario), func(t *testing.T) {
			t.Parallel()
			got, want := m.play(t.Context(), scenario).next, simulated(t, policy.Builtin(), scenario)
			outcome := cmp.Or(got.outcome, simulate.Unfinished)
			if !slices.Equal(got.actions, want.Actions) || outcome != want.Outcome || got.gpuRuns != want.GPURuns || got.repairs != want.Repairs {
				t.Errorf("the model: %v, %s, %d GPU runs, %d repairs\nsimulate:  %v, %s, %d GPU runs, %d repairs",
					got.actions, outcome, got.gpuRuns, got.repairs, want.Actions, want.Outcome, want.GPURuns, want.Repairs)
			}
		})
	}
}
