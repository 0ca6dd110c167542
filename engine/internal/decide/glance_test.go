package decide_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func glanceAtALiveRun() snapshot.Snapshot {
	s := outOfMemory()
	s.Evidence, s.Runs[0].Status, s.Runs[0].Conclusion = nil, "in_progress", ""
	return s
}

func TestAGlanceSettlesTheBuiltInWaits(t *testing.T) {
	launched, handedOff, due := glanceAtALiveRun(), glanceAtALiveRun(), glanceAtALiveRun()
	launched.Runs, launched.Pull.Labels = nil, []string{"klaud-parked"}
	launched.Records = append(launched.Records, snapshot.Record{Action: "smoke", Head: "a1", Time: launched.Time})
	handedOff.Pull.Labels = []string{"klaud-handoff"}
	due.Runs = nil
	paused := outOfMemory()
	paused.Evidence.Knobs.Values = nil
	escalation := testkit.Must(decide.Decide(t.Context(), policy.Builtin(), paused)).Steps
	paused.Evidence, paused.Records = nil, append(paused.Records, *escalation[len(escalation)-1].Record)
	for name, c := range map[string]struct {
		glance  snapshot.Snapshot
		settled bool
	}{
		"a live run": {glanceAtALiveRun(), true}, "a pending launch": {launched, true}, "a pause": {paused, true},
		"a handoff": {handedOff, true}, "a launch is due": {due, false},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "settled", testkit.Must(decide.Decide(t.Context(), policy.Builtin(), c.glance)).Settled, c.settled)
		})
	}
}

func TestAGlanceIsNotEnoughWhenARuleThatReadsEvidenceCouldWin(t *testing.T) {
	// One overlay holds every case, each guarded by its own pull request's number.
	cases := []struct {
		name, entry, rank, condition string
		settled                      bool
	}{
		{"evidence", "proposals", "30", `input.evidence.capacity == "none"`, false},
		{"a tie", "proposals", "40", `input.evidence.capacity == "none"`, false},
		{"a rank that cannot win", "proposals", "45", `input.evidence.capacity == "none"`, true},
		{"a rank from evidence", "proposals", "n", `n := count(input.evidence.findings) + 45`, false},
		{"through a fact", "proposals", "30", `facts.gpu_hours > 100`, false},
		{"the jobs of ended runs", "proposals", "30", `some run in input.runs; count(run.jobs) > 9`, false},
		{"the jobs of live runs", "proposals", "30", `some run in facts.live_runs; count(run.jobs) > 9`, true},
		{"the whole input", "proposals", "30", `object.get(input, "evidence", false)`, false},
		{"another condition rules it out", "proposals", "30", `input.evidence.capacity == "none"; "urgent" in input.pull.labels`, true},
		{"a replacement", "replacements", "99", `input.evidence.capacity == "none"`, false},
		{"of another winner", "replacements", "99", `input.evidence.capacity == "none"; data.klaud.lifecycle.arbiter.first.action == "smoke"`, true},
	}
	files := tree.Files{}
	for i, c := range cases {
		files[fmt.Sprintf(".klaud-policy/r%d.rego", i)] = fmt.Appendf(nil, `package klaud.lifecycle.rules.r%d
import data.klaud.lifecycle.facts
%s contains {"rank": %s, "action": "stop", "reason": "x"} if { facts.owned; input.pull.number == %[1]d; %[4]s }
`, i, c.entry, c.rank, c.condition)
	}
	p := testkit.Must(policy.Load(policy.In(files)))
	for i, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			glance := glanceAtALiveRun()
			glance.Pull.Number = i
			testkit.Equal(t, "settled", testkit.Must(decide.Decide(t.Context(), p, glance)).Settled, c.settled)
		})
	}
}

func TestABuiltInRuleThatTheSettingsRankFirstGetsItsEvidence(t *testing.T) {
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/settings.yaml": []byte("ranks: {lifecycle/conflict: 30}")})))
	_, err := decide.Saved(t.Context(), p, glanceAtALiveRun())
	testkit.Is(t, err, decide.ErrNeedsEvidence)
}

func BenchmarkGlance(b *testing.B) {
	s := glanceAtALiveRun()
	s.Runs[0].Jobs = nil
	for i := range 200 {
		job := snapshot.Job{ID: int64(i), Name: fmt.Sprint("agentic / TP8 c", i), Labels: []string{"gpu"}, Started: true, StartedAt: s.Time.Add(-time.Hour)}
		if i%2 == 0 {
			job.Conclusion, job.EndedAt = "success", s.Time
		}
		s.Runs[0].Jobs = append(s.Runs[0].Jobs, job)
	}
	for b.Loop() {
		testkit.Must(decide.Evaluate(b.Context(), policy.Builtin(), s))
	}
}
