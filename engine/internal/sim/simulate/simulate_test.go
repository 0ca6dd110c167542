package simulate

import (
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestExamplesMeetTheirExpectations(t *testing.T) {
	for name, scenario := range exampleScenarios(t) {
		t.Run(name, func(t *testing.T) {
			// Other tests play these paths too.
			if slices.Contains([]string{"clean.yaml", "hung-job.yaml", "out-of-memory.yaml", "registry-outage.yaml"}, name) {
				skipIfShort(t)
			}
			t.Parallel()
			result := testkit.Must(Run(t.Context(), Options{Scenario: scenario, Tree: currentTree, Policy: policy.Builtin()}))
			if scenario.Expect == nil || len(result.Unmet) > 0 {
				t.Errorf("expected %+v: %q", scenario.Expect, result.Unmet)
			}
		})
	}
}

func TestOnlyAScenarioThatExpectsACandidateOverridesTheRefusalOfItsImage(t *testing.T) {
	t.Parallel()
	for expect, want := range map[*Expect]string{nil: "none", {Outcome: "none"}: "none", {Outcome: "readiness-blocked"}: "readiness-blocked"} {
		scenario := Scenario{Key: agentic, Image: "vllm/vllm-openai:v0.1.0", Runs: []Attempt{{Result: "fail", Class: "readiness"}}, Expect: expect}
		result := testkit.Must(Run(t.Context(), Options{Scenario: scenario, Tree: currentTree, Policy: policy.Builtin()}))
		testkit.Equal(t, "outcome", result.Outcome, want)
	}
}

// Each want is "outcome repairs/retries/GPU runs: actions".
func TestOrdersOfEvents(t *testing.T) {
	skipIfShort(t)
	const toSweep = "smoke changelog sweep "
	for _, c := range []struct{ runs, afterPause, want string }{
		{"readiness", "", "readiness-blocked 0/0/1: smoke stop"},
		{"accuracy", "", "blocked 0/0/1: smoke block"},
		{"host-oom", "", "escalated 0/0/1: smoke escalate"},
		{"regress", "", "validated 0/0/2: " + toSweep + "ready"},
		{"unknown unknown", "", "escalated 0/1/2: smoke retry escalate"},
		{"infra unknown infra", "", "uncertain 0/2/3: smoke retry retry stop"},
		{"infra infra pass infra unknown", "", "validated 0/4/6: smoke retry retry changelog sweep retry retry ready"},
		{"infra infra gpu-oom infra", "", "validated 1/3/6: smoke retry retry repair smoke retry changelog sweep ready"},
		{"gpu-oom kv-cache-too-small", "", "escalated 1/0/2: smoke repair smoke escalate"},
		{"kv-cache-too-small kv-cache-too-small", "", "escalated 1/0/2: smoke repair smoke escalate"},
		{"pass gpu-oom", "", "validated 1/0/4: " + toSweep + "repair smoke sweep ready"},
		{"pass gpu-oom+main-appends-entry pass regress", "", "blocked 1/0/4: " + toSweep + "repair sync smoke sweep block"},
		{"gpu-oom+main-edits-recipe", "", "validated 1/0/3: smoke repair sync " + toSweep + "ready"},
		{"pass preempt infra preempted capacity", "", "validated 0/1/6: " + toSweep + "rerun retry rerun rerun ready"},
		{"pass starve capacity", "", "capacity-deferred 0/0/3: " + toSweep + "cancel rerun defer"},
		{"capacity preempt capacity", "", "validated 0/0/5: smoke rerun rerun rerun changelog sweep ready"},
		{strings.Repeat("preempt ", 10), "", "uncertain 0/0/10: smoke " + strings.Repeat("rerun ", 9) + "stop"},
		{"pass+no-capacity", "", "capacity-deferred 0/0/1: smoke changelog defer"},
		{"infra+no-capacity", "", "capacity-deferred 0/0/1: smoke defer"},
		{"infra+no-capacity+capacity-returns", "", "validated 0/1/3: smoke retry changelog sweep ready"},
		{"pass+capacity-unknown", "", "validated 0/0/2: " + toSweep + "ready"},
		{"pass pass+no-capacity", "", "validated 0/0/2: " + toSweep + "ready"},
		{"pass pass+no-capacity+main-edits-recipe", "", "capacity-deferred 0/0/2: " + toSweep + "sync defer"},
		{"pass pass+abort-label", "", "aborted 0/0/2: " + toSweep + "abort"},
		{"pass regress+close", "", "aborted 0/0/2: " + toSweep + "abort"},
		{"pass pass+human-push", "", "handoff 0/0/2: smoke changelog sweep"},
		{"pass+abort-label+handoff-label", "", "handoff 0/0/1: smoke"},
		{"pass+main-appends-entry", "", "validated 0/0/2: smoke changelog sync sweep ready"},
		{"pass+main-edits-recipe", "", "validated 0/0/2: smoke sync changelog sweep ready"},
		{"pass infra+main-appends-entry infra infra", "", "uncertain 0/2/4: " + toSweep + "retry retry stop"},
		{"pass infra+main-edits-recipe", "", "validated 0/1/4: " + toSweep + "retry sync sweep ready"},
		{"pass pass+main-edits-recipe+main-appends-entry pass+main-edits-recipe", "", "validated 0/0/4: " + toSweep + "sync sweep sync sweep ready"},
		{"pass " + strings.Repeat("pass+main-edits-recipe ", 3), "", "escalated 0/0/4: " + toSweep + "sync sweep sync sweep escalate"},
		{"pass regress+main-appends-entry", "waive", "validated 0/0/2: " + toSweep + "block sync ready"},
		{"pass regress+main-edits-recipe regress", "waive", "blocked 0/0/3: " + toSweep + "block sync sweep block"},
		{"pass regress", "human-push", "validated 1/0/4: " + toSweep + "block repair smoke sweep ready"},
		{"pass regress", "close", "aborted 0/0/2: " + toSweep + "block abort"},
		{"accuracy", "waive", "blocked 0/0/1: smoke block block"},
		{"incompatible pass+human-push", "human-push", "handoff 1/0/2: smoke escalate repair smoke"},
		{
			strings.Repeat("incompatible ", 6), strings.Repeat("human-push ", 6),
			"escalated 6/0/6: " + strings.Repeat("smoke escalate repair ", 6) + "escalate",
		},
	} {
		t.Run(c.runs+" "+c.afterPause, func(t *testing.T) {
			t.Parallel()
			if got := build(t, Options{Scenario: script(disagg, c.runs, strings.Fields(c.afterPause)...)}).finish(t).summary(); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestRecipesOfBothLayouts(t *testing.T) {
	const (
		shell     = "benchmarks/single_node/fixed_seq_len/"
		split     = "benchmarks/multi_node/srt-slurm-recipes/sglang/split.yaml"
		flowStyle = "inferencex-e2e/benchmarks/single_node/srt-slurm-recipes/dsr1/sglang/mi355x-fp8/8k1k.yaml"
	)
	for _, c := range []struct {
		tree                     tree.Tree
		key, runs, outcome, file string
		has                      []string
	}{
		{rootTree, "literal-fp8-h200-vllm", "gpu-oom+main-edits-recipe gpu-oom", "validated 2/0/4", shell + "literal_fp8_h200.sh", []string{"ARGUMENT", "utilization 0.80 \\\n"}},
		{rootTree, "computed-fp8-h200-vllm", "gpu-oom", "escalated 0/0/1", shell + "computed_fp8_h200.sh", []string{`"$SHARE"`}},
		{rootTree, "shared-fp8-h200-vllm", "gpu-oom", "escalated 0/0/1", shell + "shared_fp8_h200.sh", []string{"0.92"}},
		{rootTree, "absent-fp8-h200-vllm", "gpu-oom", "escalated 0/0/1", "configs/nvidia-master.yaml", []string{"engine:v2\n  model: example/absent"}},
		{
			rootTree, "split-fp8-mi355x-dynamo-sglang", "kv-cache-too-small pass pass+main-edits-recipe", "validated 1/0/4", split,
			[]string{`container: "example/engine:v2"`, "static: 0.85 # leaves room", "static: 0.90\n", "simulated-argument"},
		},
		{currentTree, "dsr1-fp8-mi355x-sglang", "gpu-oom gpu-oom gpu-oom", "escalated 2/0/3", flowStyle, []string{"mem-fraction-static: 0.75}"}},
	} {
		t.Run(c.key, func(t *testing.T) {
			if c.file != split {
				skipIfShort(t)
			}
			t.Parallel()
			result := build(t, Options{Scenario: script(c.key, c.runs), Tree: c.tree}).finish(t)
			if got := result.summary(); !strings.HasPrefix(got, c.outcome) {
				t.Errorf("got %s, want %s\n%v", got, c.outcome, result.Timeline)
			}
			for _, part := range c.has {
				if !strings.Contains(string(result.Files[c.file]), part) {
					t.Errorf("%s lacks %q:\n%s", c.file, part, result.Files[c.file])
				}
			}
		})
	}
}

func TestAPolicyThatWaitsForEverIsUnfinished(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const rule = "package klaud.lifecycle.rules.idle\n\nproposals contains {\"rank\": 45, \"action\": \"wait\", \"reason\": \"Later.\"} if input.pull.draft\n"
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/idle.rego": []byte(rule)})))
	if got := build(t, Options{Scenario: script(agentic, ""), Policy: p}).finish(t).summary(); got != "unfinished 0/0/0: " {
		t.Error(got)
	}
}

func TestTheSimulatedRepositoryFollowsRenamesInTheSettings(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const settings = `labels: {primary: [go]}
lifecycle: {labels: {sweep: go}, sweep_workflow: full.yml, smoke: {workflow: quick.yml, inputs: {priority: low}}}`
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/settings.yaml": []byte(settings)})))
	if got := build(t, Options{Scenario: script(agentic, ""), Policy: p}).finish(t).summary(); got != "validated 0/0/2: smoke changelog sweep ready" {
		t.Error(got)
	}
}

func TestUnmetExpectationsAreNamed(t *testing.T) {
	one := 1
	expect := &Expect{Outcome: "validated", Actions: []string{"smoke"}, Repairs: &one, Retries: &one, GPURuns: &one}
	if unmet := expect.Unmet(Result{Outcome: "blocked", GPURuns: 1}); len(unmet) != 4 {
		t.Errorf("got %q", unmet)
	}
}

func BenchmarkCleanLifecycle(b *testing.B) {
	for b.Loop() {
		build(b, Options{Scenario: script(agentic, "")}).finish(b)
	}
}
