package verify

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// snapshots returns those of one eventful lifecycle.
func (m *model) snapshots(tb testing.TB) (seen []snapshot.Snapshot) {
	tb.Helper()
	script := m.scenario("gpu-oom infra pass preempt hang pass+main-edits-recipe regress | waive")
	for s := m.opened(); s.stage != ended; {
		if s.stage == deciding {
			seen, s = append(seen, m.observe(&s)), m.turn(tb.Context(), s, m.decideUnchecked).next
		} else {
			v, _ := scripted(script, &s)
			s = m.after(s, v)
		}
	}
	return seen
}

func TestTheMemoChangesNoDecision(t *testing.T) {
	t.Parallel()
	const rule = `{"rank": 200, "action": "wait", "reason": sprintf("%v", [[faked, facts.settings.retries, runs(1), runs(2)]])} if {
		faked := facts.settings.retries with input.candidate.runners as ["b200"]
	}

	runs(more) := count(input.runs) + more`
	m := exampleModel(t, overlay(t, "lifecycle: {clusters: {b200: {retries: {per_head: 7}}}}", rule))
	for _, seen := range m.snapshots(t) {
		testkit.Equal(t, "decision", testkit.Must(m.decideUnchecked(t.Context(), m.policy, seen)), testkit.Must(decide.Decide(t.Context(), m.policy, seen)))
	}
}

func BenchmarkDecision(b *testing.B) {
	m := exampleModel(b, policy.Builtin())
	snapshots := m.snapshots(b)
	for name, steady := range map[string]ruleTree{"with the memo": m.steady, "without": nil} {
		b.Run(name, func(b *testing.B) {
			m := exampleModel(b, policy.Builtin())
			m.steady = steady
			for i := 0; b.Loop(); i++ {
				testkit.Must(m.decideUnchecked(b.Context(), m.policy, snapshots[i%len(snapshots)]))
			}
		})
	}
}
