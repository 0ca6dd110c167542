package pulltext_test

import (
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

const (
	bot    = "Klaud-Cold"
	owner  = "0:aaaa-bbbb"
	config = "glm5-sglang"
	token  = "the-token-of-this-job"
)

var setup = results.Setup{
	Model: "glm5", Hardware: "h200", Framework: "dynamo-sglang", Precision: "fp8", SpecDecoding: "none",
	Prefill: results.Role{Workers: 1, TP: 8, EP: 1},
}

func writer(t testing.TB) *pulltext.Writer {
	t.Helper()
	w, err := pulltext.New(policy.Builtin(), "https://github.com/o/r", token)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func point(conc int, output, ttft, tpot float64) results.Point {
	return results.Point{
		PointID: results.PointID{Setup: setup, Scenario: results.Agentic, Conc: conc},
		Measurement: results.Measurement{
			Origin: results.Origin{Date: "2026-10-01"}, Dataset: "traces", Requests: &results.Requests{Total: 500},
			Metrics: results.Metrics{TotalTPS: new(output * 100), OutputTPS: &output, MeanTTFT: &ttft, MeanTPOT: &tpot},
		},
	}
}

func eval(task string, conc int, score float64, samples int) results.Eval {
	return results.Eval{
		EvalID: results.EvalID{Setup: setup, Suite: task, Task: task, Conc: conc},
		Score:  results.Score{Metric: "em_strict", Value: &score, Samples: samples},
	}
}

func expect(points ...results.Point) (expected results.Expected) {
	for _, p := range points {
		expected.Points = append(expected.Points, results.ExpectedPoint{PointID: p.PointID, Config: config, Image: "org/sglang:v1"})
	}
	return expected
}

func attempt(in results.Inputs) pulltext.Attempt {
	return pulltext.Attempt{
		Attempt: record.Attempt{
			Kind: "repair", Number: 1, Head: "0123456789abcdef0123", Image: "org/sglang:v2", RunID: 77, RunAttempt: 2, Status: "failed",
			Change: i18n.Text{En: "Lower `mem_fraction` to 0.85.", Zh: "将 `mem_fraction` 降至 0.85。"},
			Next:   i18n.Text{En: "Run it again.", Zh: "再次运行。"},
		},
		Owner: owner, Budget: 5, Time: time.Date(2026, 10, 2, 9, 5, 0, 0, time.FixedZone("", 3600)), Results: results.Compare(in),
	}
}

func comment(t testing.TB, a pulltext.Attempt) string {
	t.Helper()
	text, _, err := writer(t).Attempt(a)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func body(t testing.TB, before results.Expected, baseline results.Baseline) string {
	t.Helper()
	frozen, err := record.Freeze(baseline)
	if err != nil {
		t.Fatal(err)
	}
	text, err := writer(t).Body(pulltext.Candidate{Family: "configs/nvidia-master.yaml:" + config, Image: "org/sglang:v2", Before: before}, frozen)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
