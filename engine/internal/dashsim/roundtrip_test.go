package dashsim_test

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/dashsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/matrix"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

// unhurried is the real time, without the waits.
type unhurried struct{ httpretry.SystemClock }

func (unhurried) Sleep(context.Context, time.Duration) error { return nil }

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func simulated(t *testing.T, expected results.Expected) (*dashsim.Server, *dashboard.Client) {
	t.Helper()
	settings := must(dashboard.LoadSettings(policy.Builtin()))(t)
	sim := dashsim.New(settings, unhurried{})
	sim.Publish(expected, "2026-10-01")
	return sim, must(dashboard.New(sim.Config(), settings))(t)
}

// gate publishes a matrix, runs it again and returns the rules that object,
// having checked that every row found its place.
func gate(t *testing.T, planned matrix.Matrix, run dashsim.Run) (broken []string) {
	t.Helper()
	p, expected := policy.Builtin(), results.Expect(planned)
	_, client := simulated(t, expected)
	in := results.Inputs{Baseline: must(client.Baseline(t.Context(), expected))(t).Set, Expected: expected, Names: must(results.LoadNames(p))(t)}
	for _, artifact := range must(dashsim.Artifacts(expected, run))(t) {
		in.Measured.Add(must(results.Read(artifact.File, artifact.Content))(t))
	}
	compared := results.Compare(in)
	if lacking := compared.Lacking(); len(lacking) > 0 || len(compared.Points) != len(expected.Points) {
		t.Errorf("%d pairs for %d points; lacking %v", len(compared.Points), len(expected.Points), lacking)
	}
	var checked results.Comparison
	if err := p.Decode("#Results", "results.json", must(json.Marshal(compared))(t), &checked); err != nil {
		t.Error(err)
	}
	for _, finding := range must(results.Judge(t.Context(), p, checked))(t) {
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
		Runner: "cluster:mi355x-lab", SpecDecoding: "mtp", Prefill: matrix.Role{Workers: 1, TP: 4, EP: 4, DCP: 2, DPAttention: true},
	}
	offloaded, spread, replicas, split := single, single, single, single
	offloaded.Offloading, offloaded.Backend = "dram", "lmcache"
	spread.Multinode, spread.Decode = true, matrix.Role{TP: 4, EP: 4}
	replicas.Multinode, replicas.Prefill.Workers = true, 2
	split.Multinode, split.Disagg, split.Decode = true, true, matrix.Role{Workers: 3, TP: 8, EP: 1}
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
			for run, want := range map[dashsim.Run][]string{
				{}:                   nil,
				{SlowerPercent: 4.9}: nil,
				{SlowerPercent: 5}:   {"results/curve-throughput error"},
				{SlowerPercent: 30}:  {"results/curve-throughput error", "results/point-throughput error"},
				{ScoreDropPP: 4}:     {"results/eval-drop error"},
			} {
				if diff := cmp.Diff(want, gate(t, planned, run)); diff != "" {
					t.Errorf("%s, %s, %+v: %s", name, point.Scenario, run, diff)
				}
			}
		}
	}
}

func TestEverySampleConfigMeetsItsBaseline(t *testing.T) {
	for _, dir := range []string{"../../../../shared/samples/august", "../../../../shared/samples/current"} {
		if _, err := os.Stat(dir); err != nil {
			t.Skip("no ../shared/samples")
		}
		sample := must(project.OpenWhole(tree.Dir(dir), policy.Builtin()))(t)
		must(results.FloorsOf(sample))(t)
		for _, key := range sample.Keys() {
			if broken := gate(t, must(matrix.Plan(t.Context(), sample, []string{key}))(t), dashsim.Run{}); len(broken) > 0 {
				t.Errorf("%s: %v", key, broken)
			}
		}
	}
}

func TestTelemetryCanBeFilled(t *testing.T) {
	point := shapes()["single node"]
	point.Scenario = results.Agentic
	sim, client := simulated(t, results.Expect(matrix.Matrix{Points: []matrix.Point{point}}))
	for _, want := range []dashboard.Capacity{dashboard.Free, dashboard.None, dashboard.Free} {
		sim.SetFull(want == dashboard.None)
		if got := must(client.Capacity(t.Context(), []dashboard.Need{{Runner: point.Runner}}))(t); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
