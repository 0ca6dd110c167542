package cueschema_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

func TestPastingTheHelpAcceptsTheDrift(t *testing.T) {
	const (
		runners = "labels: {cluster:a: [a_0]}\nclusters: {a: {gpus-per-node: 8, arch: x86_64, scheduler: slurm, slurm: {partition: p, exclusive: true}}}"
		entry   = "{config-keys: [k], description: [d], pr-link: l}"
	)
	for _, c := range []struct{ definition, text, want string }{
		{"#Config", edited(config, "tp: 8", "tp: 8, warm-up: 2"), `#FixedRow: "warm-up"?: number`},
		{"#Config", edited(config, "tp: 8", `tp: 8, "a\"\\(b)": [1]`), `#FixedRow: "a\"\\(b)"?: _`},
		{"#Config", edited(config, "scenarios:", "router: {name: n, version: v, mode: kv}\nscenarios:"), `#Router: "mode"?: string`},
		{"#Config", edited(config, "scenarios:", "scenarios:\n  speech: [{}]"), `#Scenarios: "speech"?: _`},
		{"#Config", edited(config, "tp: 8", "tp: 8, spec-decoding: lookahead"), `#SpecDecodings: "lookahead": _`},
		{"#Config", edited(config, "tp: 8", "tp: 8, ep: auto"), `#Accepted: "Config.scenarios.fixed-seq-len.search-space.ep is 'auto'": true`},
		{"#Config", edited(config, "r.yaml", "../r.yaml"), `#Accepted: "Config.scenarios.fixed-seq-len.search-space.srt-recipe is '../r.yaml'": true`},
		{"#Config", edited(config, "precision: fp8\n", ""), `#Accepted: "Config.precision is missing": true`},
		{"#Config", edited(config, "[1, 2]", "[1, 1]"), `#Accepted: "Config.scenarios.fixed-seq-len.search-space.conc-list breaks repeated-concurrency": true`},
		{"#Runners", edited(runners, "x86_64", "riscv"), `#Architectures: "riscv": _`},
		{"#Runners", edited(runners, "arch:", "models: {mirror: m}, arch:"), `#Accepted: "Runners.clusters.*.models.mirror is unknown": true`},
		{"#ChangelogEntry", edited(entry, "{", "{urgent: true, "), `#ChangelogEntry: "urgent"?: bool`},
		{"#ChangelogEntry", edited(entry, "{", "{scenario-type: [speech], "), `#ScenarioTypes: "speech": _`},
	} {
		if strict := check(t, compile(t, ""), c.definition, c.text, nil); len(strict.Problems) != 1 || strict.Problems[0].Inherited {
			t.Errorf("%s: without a witness: %v", c.want, strict.Problems)
		}
		result := check(t, compile(t, ""), c.definition, c.text, cueschema.Merged)
		if len(result.Problems) != 1 || !result.Problems[0].Inherited || !result.Usable() {
			t.Errorf("%s: with a witness: %v, unusable for %v", c.want, result.Problems, result.Unusable)
			continue
		}
		_, line, _ := strings.Cut(result.Problems[0].Help.En, ".klaud-policy/: ")
		if line != c.want {
			t.Errorf("the help gives %s, want %s", line, c.want)
		}
		if pasted := check(t, compile(t, line), c.definition, c.text, nil); len(pasted.Problems) > 0 || !pasted.Usable() {
			t.Errorf("after pasting %s: %v", line, pasted.Problems)
		}
	}
}

func TestWhatAWitnessDoesNotExcuse(t *testing.T) {
	const needsEP = `#FixedRow: R={if R["spec-decoding"] != _|_ if R["spec-decoding"] != "none" {ep!: int}}`
	lookahead := []string{"tp: 8", "tp: 8, spec-decoding: lookahead"}
	for name, c := range map[string]struct {
		overlay string
		edits   []string
		want    string
		usable  bool
	}{
		"the overlay's enum":            {`#Config: precision: "fp4"`, nil, "4:[precision]", true},
		"the overlay's required field":  {"#Config: owner!: string", nil, "1:[owner]", true},
		"a field that both constrain":   {`#Row: "spec-decoding"?: "mtp"`, lookahead, "14:[spec-decoding]", true},
		"a condition that drift meets":  {needsEP, append(lookahead, "tp: 8", "tp: 8, ep: 1"), "14:[spec-decoding]?", true},
		"a condition that it breaks":    {needsEP, lookahead, "14:[ep] 14:[spec-decoding]?", true},
		"a condition on a new field":    {"#FixedRow: R={if R.burst != _|_ {ep!: int}}", []string{"tp: 8", "tp: 8, burst: 1"}, "14:[ep] 14:[burst]?", true},
		"required by both":              {"#Config: model!: string", []string{"model: m", ""}, "1:[model]", true},
		"the same name elsewhere":       {"#Cluster: model?: string", []string{"model: m", ""}, "1:[model]?", true},
		"a pattern in the overlay":      {`#Row: [=~"^spec"]: "mtp"`, lookahead, "14:[spec-decoding]", true},
		"drift that the overlay allows": {`#Row: "spec-decoding"?: =~"^[a-z]+$"`, lookahead, "14:[spec-decoding]?", true},
		"the type of the overlay's own": {"#Row: burst?: int", []string{"tp: 8", "tp: 8, burst: x"}, "14:[burst]", true},
		"a constraint beside drift":     {"#FixedRow: tp?: <=4", lookahead, "14:[tp] 14:[spec-decoding]?", true},
		"an enum that only grew":        {"#SpecDecodings: eagle: _", lookahead, "14:[spec-decoding]?", true},
		"rules cannot read a new shape": {"", []string{"tp: 8", "tp: [4, 8]"}, "14:[tp]?", false},
	} {
		result := check(t, compile(t, c.overlay), "#Config", edited(config, c.edits...), cueschema.Merged)
		if got := summary(result); got != c.want || result.Usable() != c.usable {
			t.Errorf("%s: got %q, usable %v; want %q, %v", name, got, result.Usable(), c.want, c.usable)
		}
	}
}

func TestAnUnusableConfigIsNotCalledAccepted(t *testing.T) {
	result := check(t, compile(t, ""), "#Config", "image: [1]\n", cueschema.Merged)
	if result.Usable() || strings.Contains(result.Unusable.Error(), "accept") {
		t.Errorf("it is unusable because of: %v", result.Unusable)
	}
}
