package simulate

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func load(p *policy.Policy, text string) (Scenario, error) {
	return Load(p, "s.yaml", func(name string) ([]byte, error) {
		if name != "s.yaml" {
			return nil, os.ErrNotExist
		}
		return []byte(text), nil
	})
}

func TestMistakesInAScenarioAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"image: a":                                                            "key",
		"{keys: [], image: a}":                                                "keys",
		"{key: a, image: a, date: 24.12}":                                     "date",
		"{key: a, image: a, date: 2026-02-30}":                                "date",
		"{key: a, image: a, lables: [a]}":                                     "labels",
		"{key: a, image: a, runs: [{result: fail}]}":                          "log",
		"{key: a, image: a, runs: [{result: fail, failures: [{job: a}]}]}":    "log",
		"{key: a, image: a, runs: [{result: fail, failures: [{log: gone}]}]}": "runs[0].failures[0].log",
		"{key: a, image: a, runs: [{result: pass, minutes: 0}]}":              "minutes",
	} {
		if _, err := load(policy.Builtin(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestARuleSeesWhatAScenarioSets(t *testing.T) {
	t.Parallel()
	const rule = `package klaud.lifecycle.rules.mine

proposals contains {"rank": 55, "action": "escalate", "reason": concat("; ", array.concat(seen, failed))} if {
	jobs := data.klaud.lifecycle.facts.failed_jobs
	failed := [concat(" ", [job.failure.class, job.name, concat(",", job.labels)]) | some job in jobs]
	seen := [input.time, concat(",", input.pull.labels), concat(",", input.candidate.keys)]
	failed != []
}
`
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/mine.rego": []byte(rule)})))
	scenario := testkit.Must(load(p, `
keys: [literal-fp8-h200-vllm, computed-fp8-h200-vllm]
image: example/engine:v2
date: 2026-12-24
labels: [urgent]
job_labels: [liquid-cooled]
runs:
  - result: fail
    minutes: 180
    failures: [{class: infra}, {class: host-oom, job: literal}]
`))
	w := build(t, Options{Scenario: scenario, Policy: p, Tree: rootTree})
	result := w.finish(t)
	at := slices.IndexFunc(result.Timeline, func(e Event) bool { return e.What == "escalate" })
	if at < 0 {
		t.Fatal(result.Timeline)
	}
	for _, part := range []string{
		"2026-12-24T03:", "urgent", "computed-fp8-h200-vllm,literal-fp8-h200-vllm", "; infra ", "; host-oom ", "| literal fp8 ", "self-hosted,", ",liquid-cooled",
	} {
		if !strings.Contains(result.Timeline[at].Detail, part) {
			t.Errorf("the rule did not see %q: %s", part, result.Timeline[at].Detail)
		}
	}
}

func TestAJobThatTheRunLacksIsAnError(t *testing.T) {
	t.Parallel()
	scenario := script(agentic, "infra")
	scenario.Runs[0].Job = "mi300x"
	if err := build(t, Options{Scenario: scenario}).play(t.Context()); err == nil || !strings.Contains(err.Error(), `runs[0]: no job that is left in this attempt has "mi300x"`) {
		t.Errorf("got %v", err)
	}
}
