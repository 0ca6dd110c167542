package dashboardsim_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
)

// unhurried is the real time, without the waits.
type unhurried struct{ httpretry.SystemClock }

func (unhurried) Sleep(context.Context, time.Duration) error { return nil }

func simulated(t *testing.T, expected results.Expected) (*dashboardsim.Server, *dashboard.Client) {
	t.Helper()
	settings := testkit.Must(dashboard.LoadSettings(policy.Builtin()))
	sim := dashboardsim.New(settings, unhurried{})
	sim.Publish(expected, "2026-10-01")
	return sim, testkit.Must(dashboard.New(sim.Config(), settings))
}

// gate publishes a matrix, runs it again and returns the rules that object,
// having checked that every row found its place.
func gate(t *testing.T, planned matrix.Matrix, run dashboardsim.Run) (broken []string) {
	t.Helper()
	p, expected := policy.Builtin(), matrix.Expect(planned)
	_, client := simulated(t, expected)
	in := results.Inputs{Baseline: testkit.Must(client.Baseline(t.Context(), expected)).Set, Expected: expected, Names: testkit.Must(p.ResultNames())}
	for _, artifact := range testkit.Must(dashboardsim.Artifacts(expected, run)) {
		in.Measured.Add(testkit.Must(results.Read(artifact.File, artifact.Content)))
	}
	compared := results.Compare(in)
	coverage := testkit.Must(p.Coverage(t.Context(), compared))
	if lacking := coverage.Uncovered; (len(lacking) > 0) != run.Short || len(compared.Points) != len(expected.Points) {
		t.Errorf("%d pairs for %d points; lacking %v", len(compared.Points), len(expected.Points), lacking)
	}
	var checked results.Comparison
	if err := p.Decode("#Results", "results.json", testkit.Must(json.Marshal(compared)), &checked); err != nil {
		t.Error(err)
	}
	if short := coverage.Short; short != run.Short {
		t.Errorf("short run: got %v", short)
	}
	for _, finding := range testkit.Must(decide.Results(t.Context(), p, checked)) {
		// Real configs have recipes that the dashboard cannot tell apart.
		if finding.Rule != "results/duplicate" || finding.Severity == report.Error {
			broken = append(broken, finding.Rule+" "+string(finding.Severity))
		}
		if len(finding.Configs) == 0 {
			t.Errorf("no config for: %s", finding.Message)
		}
	}
	slices.Sort(broken)
	return slices.Compact(broken)
}

func shapes() map[string]matrix.Point {
	single := matrix.Point{
		Config: "key", Image: "org/engine:v1", ModelPrefix: "gptoss", Precision: "fp4", Framework: "sglang-disagg",
		Runner: "cluster:mi355x-lab", SpecDecoding: "mtp", Prefill: results.Role{Workers: 1, TP: 4, EP: 4, DCP: 2, DPAttention: true},
	}
	offloaded, spread, replicas, split := single, single, single, single
	offloaded.Offloading, offloaded.Backend = "dram", "lmcache"
	spread.Multinode, spread.Decode = true, results.Role{TP: 4, EP: 4}
	replicas.Multinode, replicas.Prefill.Workers = true, 2
	split.Multinode, split.Disagg, split.Decode = true, true, results.Role{Workers: 3, TP: 8, EP: 1}
	return map[string]matrix.Point{"single node": single, "offloaded": offloaded, "one worker": spread, "replicas": replicas, "disaggregated": split}
}

func TestEveryShapeMeetsItsBaseline(t *testing.T) {
	for name, point := range shapes() {
		for _, point.Scenario = range []string{results.Agentic, results.FixedSeqLen} {
			if point.ISL, point.OSL = 0, 0; point.Scenario == results.FixedSeqLen {
				if point.ISL, point.OSL = 8192, 1024; point.Backend != "" {
					continue // Only AgentX offloads.
				}
			}
			var planned matrix.Matrix
			for _, point.Conc = range []int{1, 8, 64} {
				planned.Points = append(planned.Points, point)
			}
			planned.Evals = []matrix.Eval{{Point: point, Suite: "gsm8k"}}
			for run, want := range map[dashboardsim.Run][]string{
				{}:                   nil,
				{SlowerPercent: 4.9}: nil,
				{SlowerPercent: 5}:   {"results/curve-throughput error"},
				{SlowerPercent: 30}:  {"results/curve-throughput error", "results/point-throughput error"},
				{ScoreDropPP: 4}:     {"results/eval-drop error", "results/eval-sign-off warning"},
				{ScoreDropPP: 1.8}:   {"results/eval-sign-off warning"},
			} {
				testkit.Equal(t, fmt.Sprintf("%s, %s, %+v", name, point.Scenario, run), gate(t, planned, run), want)
			}
		}
	}
}

func TestEveryExampleConfigMeetsItsBaseline(t *testing.T) {
	example := testkit.Must(project.OpenWhole(tree.Dir("../../../../examples/repo"), policy.Builtin()))
	if len(example.Keys()) == 0 {
		t.Fatal("the example repository has no config")
	}
	for _, key := range example.Keys() {
		if broken := gate(t, testkit.Must(matrix.Plan(t.Context(), example, []string{key})), dashboardsim.Run{}); len(broken) > 0 {
			t.Errorf("%s: %v", key, broken)
		}
	}
}

func TestAShortRunIsNotCompared(t *testing.T) {
	point := shapes()["single node"]
	point.Scenario, point.Conc = results.Agentic, 8
	got := gate(t, matrix.Matrix{Points: []matrix.Point{point}}, dashboardsim.Run{Short: true, SlowerPercent: 40})
	testkit.Equal(t, "findings", got, []string{"results/not-compared warning"})
}
