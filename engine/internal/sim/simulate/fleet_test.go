package simulate

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func playFleet(t *testing.T, p *policy.Policy, files tree.Tree, scenario string) FleetResult {
	t.Helper()
	loaded := testkit.Must(LoadFleet(p, "fleet.yaml", []byte(scenario)))
	return testkit.Must(RunFleet(t.Context(), FleetOptions{Scenario: loaded, Tree: files, Policy: p}))
}

func TestTheExampleWeekEndsFreshAndWithinItsLimits(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	r := playFleet(t, policy.Builtin(), currentTree, string(testkit.Must(os.ReadFile(examples+"/fleets/week.yaml"))))

	testkit.Equal(t, "violations", r.Violations, []string{})
	testkit.Equal(t, "outcomes", r.Outcomes, map[string]int{merged: 3, "escalated": 1, "uncertain": 1})
	testkit.Equal(t, "stale families", []int{r.Before.Stale, r.After.Stale, r.Idle.Stale}, []int{2, 0, 2})
	if r.After.WastedGPUHours <= 0 || r.After.WastedGPUHours >= r.After.GPUHours {
		t.Errorf("%v of %v GPU hours were wasted", r.After.WastedGPUHours, r.After.GPUHours)
	}
	testkit.Contains(t, string(r.Files[fleetMaster]), "vllm/vllm-openai:v0.31.1@sha256:")
}

func TestTheAuditCatchesAPlannerThatIgnoresHoldsAndCaps(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	files := tree.Files{".klaud-policy/settings.yaml": []byte("plan: {max_at_work: 1}")}
	for _, file := range policy.BuiltinFiles() {
		if file.Path == "plan/holds.rego" || file.Path == "plan/turn.rego" {
			careless := strings.NewReplacer("not _expired(hold)", "_expired(hold)", "_at_work >= input", "_at_work > input")
			files[".klaud-policy/"+file.Path] = []byte(careless.Replace(string(file.Data)))
		}
	}
	r := playFleet(t, testkit.Must(policy.Load(policy.In(files))), fleetTree(2),
		"{kind: fleet, version: 1, days: 0.3, close_after_hours: 1, releases: [{day: -2, fails: incompatible}]}")

	testkit.Contains(t, strings.Join(r.Violations, "\n"), "#5002 was opened while 1 candidates were at work", "which ended as incompatible")
}

func TestTheAuditKnowsEachLimit(t *testing.T) {
	t.Parallel()
	at := func(hour float64) time.Time { return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(hours(hour)) }
	a := audit{releases: map[string]release{"young": {date: at(90)}}, busy: func(label string, _ time.Time) bool { return label == "full" }}
	testkit.NoError(t, overlay(t, "plan: {max_at_work: 2, max_awaiting_person: 2}").Setting("plan", &a.planLimits))
	on := func(runner string) *stocked {
		f := &stocked{}
		f.Runners = []string{runner}
		return f
	}
	own := on("b200")
	ended := func(f *stocked, outcome, failure string, hour float64) *Pick {
		return &Pick{family: f, Image: "new", Outcome: outcome, Failure: failure, Rested: at(hour), Closed: at(hour)}
	}
	ready := func() *Pick { return &Pick{family: on("h200"), Outcome: "validated", Rested: at(1)} }
	infra := func(hour float64) *Pick { return ended(on("b200"), "uncertain", "infra", hour) }
	unfit := func() *Pick { return ended(on("h200"), "escalated", "incompatible", 1) }
	rejected := ended(own, "validated", "", 1)
	rejected.Rejected = true

	for i, c := range []struct {
		earlier []*Pick
		change  func(*Pick)
		want    string
	}{
		{earlier: []*Pick{{family: on("h200")}, ready(), unfit(), infra(99), ended(own, "capacity-deferred", "", 99)}},
		{earlier: []*Pick{{family: on("h200")}, {family: on("h200")}}, want: "2 candidates were at work"},
		{earlier: []*Pick{ready(), ready()}, want: "awaited a person"},
		{earlier: []*Pick{{family: own}}, want: "open for its family"},
		{earlier: []*Pick{rejected}, want: "ended as aborted"},
		{earlier: []*Pick{ended(own, "uncertain", "", 77)}, want: "too soon"},
		{earlier: []*Pick{ended(own, "uncertain", "", 76)}},
		{earlier: []*Pick{unfit(), unfit()}, want: "incompatible for 2 families"},
		{earlier: []*Pick{infra(60), infra(99), {family: on("b200"), plan: 7}}, want: "after 2 infra endings"},
		{earlier: []*Pick{infra(50), infra(99), {family: on("b200"), plan: 7}}},
		{change: func(p *Pick) { p.Image = "young" }, want: "too young"},
		{change: func(p *Pick) { p.family = on("full") }, want: "was full"},
	} {
		pick := &Pick{Pull: 9, family: own, Image: "new", Opened: at(100), plan: 7}
		if c.change != nil {
			c.change(pick)
		}
		_, got, _ := strings.Cut(strings.Join(a.violations(append(c.earlier, pick)), "\n"), "#9 ")
		if (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("case %d: got %q, want %q", i, got, c.want)
		}
	}
}
