package simulate

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestAHungJobIsCancelledAndSpendsARetryAndItsHours(t *testing.T) {
	t.Parallel()
	scenario := script(agentic, "pass")
	scenario.Runs = append(scenario.Runs, Attempt{Result: "hang"})
	w := build(t, Options{Scenario: scenario})
	result := w.finish(t)
	testkit.Equal(t, "summary", result.summary(), "validated 0/1/3: smoke changelog sweep cancel retry ready")

	at := func(action string) time.Time {
		return result.Timeline[slices.IndexFunc(result.Timeline, func(e Event) bool { return e.What == action })].Time
	}
	if waited := at("retry").Sub(at("cancel")); waited < 15*time.Minute {
		t.Errorf("the retry came %s after the cancel", waited)
	}
	// Every job has 8 GPUs. Seven take an hour each, and the hung one three and a half besides.
	testkit.Equal(t, "GPU hours", math.Round(w.last.Budget.GPUHours), 8*(7+3.5))
	testkit.Equal(t, "their limit", w.last.Budget.MaxGPUHours, 8*7*3*4)
}

func TestAClustersBudgetOfGPUHoursEndsTheRetries(t *testing.T) {
	t.Parallel()
	p := overlay(t, "lifecycle: {clusters: {b200: {retries: {per_head: 9}, gpu_hours: {times_estimate: 1, hours_per_job: 0.7}}}}")
	result := build(t, Options{Scenario: script(agentic, "infra infra infra infra"), Policy: p}).finish(t)
	testkit.Equal(t, "summary", result.summary(), "escalated 0/3/4: smoke retry retry retry escalate")
	testkit.Contains(t, result.Timeline[len(result.Timeline)-1].Detail, "spent 40 of its 39.2 GPU hours")
}
