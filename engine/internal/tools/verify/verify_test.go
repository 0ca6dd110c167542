package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

var exampleRepo = tree.Dir(testkit.Path("examples/repo"))

// smallBudgets keep a whole exploration, and the simulation of its worst case, short.
const smallBudgets = `lifecycle:
  retries: {per_head: 1}
  preempted: {max_attempts: 2}
  starved: {max_in_a_row: 1}
  sync: {max_voided_sweeps: 2}
  repair: {max_total: 1, max_steps: 1}
`

// defaultBudgets are for faults that a smaller budget would hide behind another.
const defaultBudgets = "lifecycle: {}\n"

// overlay loads settings, and a rule lifecycle/mine that has a proposal unless that is empty.
func overlay(t *testing.T, settings, proposal string) *policy.Policy {
	t.Helper()
	files := tree.Files{".klaud-policy/settings.yaml": []byte(cmp.Or(settings, defaultBudgets))}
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

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes hundreds of decisions or more")
	}
}

// exampleModel is the model of an example config with its own knobs, as simulate sees it.
func exampleModel(t testing.TB, p *policy.Policy) *model {
	t.Helper()
	config := testkit.Must(takeSurvey(t.Context(), p, Options{Tree: exampleRepo, Key: standInKey})).classes[0].members[0]
	m := testkit.Must(newModel(t.Context(), p, config))
	m.knobs = testkit.Must(config.config.Knobs())
	return m
}

// scenario is the reverse of outline. Its attempts have the usual length.
func (m *model) scenario(outline string) simulate.Scenario {
	s := m.opened().script
	runs, pauses, _ := strings.Cut(outline, "|")
	s.AttemptMinutes, s.AfterPause = 0, strings.Fields(pauses)
	for word := range strings.FieldsSeq(runs) {
		word, shared := strings.CutPrefix(word, "shared-")
		parts := strings.Split(word, "+")
		r, attempt := result{kind: parts[0]}, simulate.Attempt{Meanwhile: parts[1:], Shared: shared}
		if !slices.Contains([]string{pass, regress, preempt, starve, hang}, r.kind) {
			r = result{fail, parts[0]}
		}
		m.write(r, snapshot.Smoke, &attempt)
		s.Runs = append(s.Runs, attempt)
	}
	return s
}

func verified(t *testing.T, p *policy.Policy, options Options) Result {
	t.Helper()
	r, err := Run(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheDefaultPolicyHolds(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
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
	testkit.Equal(t, "retries for a shared cause", r.WorstCase.SharedRetries, 3)
	// The stand-in has one job of 8 GPUs in each of six smoke runs, and two in each of eight sweeps.
	want := GPUHours{HoursPerJob: 3, Budget: 24 * 3 * 4, Charged: 24*3*4 + 16*3, Preempted: (6*8 + 8*16) * 3 * 9}
	testkit.Equal(t, "GPU hours", *r.WorstCase.GPUHours, want)
}

func TestSimulateReachesTheWorstCase(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	p := overlay(t, smallBudgets, "")
	worst := verified(t, p, Options{}).WorstCase
	if worst.GPURuns != 5*3 {
		t.Errorf("the worst case is %d attempts, want 3 each of 5 runs", worst.GPURuns)
	}
	if played := simulated(t, p, worst.Scenario); played.GPURuns != worst.GPURuns {
		t.Errorf("simulate starts %d attempts, want %d: %v", played.GPURuns, worst.GPURuns, played.Actions)
	}
}

// outline writes a scenario as "RESULT+EVENT ... | EVENT ...", with a failure as its class.
func outline(s simulate.Scenario) string {
	var words []string
	for _, attempt := range s.Runs {
		words = append(words, strings.Join(append([]string{cmp.Or(attempt.Class, attempt.Result)}, attempt.Meanwhile...), "+"))
		if attempt.Shared {
			words[len(words)-1] = "shared-" + words[len(words)-1]
		}
	}
	if len(s.AfterPause) > 0 {
		words = append(append(words, "|"), s.AfterPause...)
	}
	return strings.Join(words, " ")
}

func TestARuleForOneImageIsReachedByNamingIt(t *testing.T) {
	t.Parallel()
	p := overlay(t, smallBudgets, `{"rank": 45, "action": "wait", "reason": "x"} if endswith(input.candidate.image, ":bad")`)
	v := verified(t, p, Options{Image: "example/engine:bad"}).Violation
	if v == nil || v.Property != ends || v.Scenario.Image != "example/engine:bad" {
		t.Errorf("got %+v", v)
	}
}

func TestDeliberateLimitsAreNoViolation(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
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

func TestAClustersOwnBudgetIsExploredAndHolds(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	r := verified(t, overlay(t, smallBudgets+"  clusters: {b200: {retries: {per_head: 3}}}\n", ""), Options{Tree: exampleRepo})
	if r.Violation != nil || len(r.Explored) != 2 || !strings.Contains(r.WorstCase.Scenario.Key, "b200") || r.WorstCase.GPURuns != 5*5 {
		t.Errorf("got %+v; explored %+v; worst %+v", r.Violation, r.Explored, r.WorstCase)
	}
}

func TestWaitingForALabelToGoIsNoViolation(t *testing.T) {
	t.Parallel()
	p := overlay(t, "", `{"rank": 45, "action": "wait", "reason": "x"} if "hold" in input.pull.labels`)
	held := testkit.Must(takeSurvey(t.Context(), p, Options{})).classes[1].members[0]
	m := testkit.Must(newModel(t.Context(), p, held))
	if last := m.play(t.Context(), m.opened().script); last.fault != nil || last.next.outcome != simulate.Unfinished {
		t.Errorf("got %+v, and the outcome %q", last.fault, last.next.outcome)
	}
}

// The first release's no-capacity rule waits in this way, and an overlay may hold a copy of it.
func TestWaitingForTelemetryIsNoViolation(t *testing.T) {
	t.Parallel()
	m := exampleModel(t, overlay(t, "", `{"rank": 55, "action": "wait", "reason": "x"} if input.evidence.capacity == "unknown"`))
	if last := m.play(t.Context(), m.scenario("pass+capacity-unknown")); last.fault != nil || last.next.outcome != simulate.Unfinished {
		t.Errorf("got %+v, and the outcome %q", last.fault, last.next.outcome)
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
