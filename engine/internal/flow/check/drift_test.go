package check

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

func TestTheBaseIsTheWitness(t *testing.T) {
	const (
		runners = "inferencex-e2e/configs/runners.yaml"
		config  = "\nKEY: {image: i, model: m, model-prefix: p, precision: fp8, framework: f, runner: r, multinode: false, srt-recipe-dir: d,\n" +
			"  scenarios: {fixed-seq-len: [{isl: 1024, osl: 1024, search-space: [{tp: 8, ROW}]}]}}\n"
		entry = "\n- {config-keys: [dsv4-fp4-b200-vllm-agentic], description: [KEY], pr-link: XXX, urgent: true}\n"
	)
	row := func(fields string) string { return strings.Replace(config, "ROW", fields, 1) }
	for name, c := range map[string]struct{ path, added, rule string }{
		"a field":            {exampleMaster, row("conc-list: [1], srt-recipe: r.yaml, burst: 1"), "config/unknown-field"},
		"a missing field":    {exampleMaster, row("conc-list: [1]"), "config/schema"},
		"a cross-field rule": {exampleMaster, row("conc-list: [1], srt-recipe: r.yaml, num-nodes: 1"), "config/schema"},
		"an entry's field":   {exampleChangelog, entry, "changelog/schema"},
		"a runner label":     {runners, "  KEY: []\n", "config/schema"},
	} {
		for witness, want := range map[string]report.Severity{"the merge base": report.Warning, "the tip": report.Warning, "none": report.Error} {
			base := exampleTree(t)
			if c.path == runners {
				base[c.path] = []byte("clusters: {}\nlabels:\n  a: [a_0]\n")
			}
			tip := maps.Clone(base)
			if merged, ok := map[string]tree.Files{"the merge base": base, "the tip": tip}[witness]; ok {
				merged[c.path] = slices.Concat(base[c.path], []byte(strings.Replace(c.added, "KEY", "first", 1)))
			}
			head := maps.Clone(base)
			head[c.path] = slices.Concat(base[c.path], []byte(strings.Replace(c.added, "KEY", "second", 1)))
			outcome, err := Judge(t.Context(), change.Subject{Base: base, Head: head, Newest: tip}, policy.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			last := strings.Count(string(head[c.path]), "\n")
			if !slices.ContainsFunc(outcome.Findings, func(f report.Finding) bool { return f.Rule == c.rule && f.Line == last && f.Severity == want }) {
				t.Errorf("%s, witness %s: no %s in %v", name, witness, want, outcome.Findings)
			}
			if witness != "none" && c.path == exampleMaster {
				requireJudged(t, head, outcome)
			}
		}
	}
}

// requireJudged shows that the other rules, and the lifecycle, can read the drifted config.
func requireJudged(t *testing.T, head tree.Files, outcome Outcome) {
	t.Helper()
	if outcome.Input.Configs["second"].Head.Value == nil {
		t.Error("the rules got no value")
	}
	merged, err := project.Open(head, policy.Builtin())
	if err == nil {
		_, err = merged.Lookup("second").Data()
	}
	if err != nil {
		t.Error(err)
	}
}

func TestAnOverlayAddsACrossFieldRule(t *testing.T) {
	p, err := policy.Load(policy.In(tree.Files{".klaud-policy/tp.rego": []byte(`package klaud.crossfield.config

import data.klaud.crossfield.document

breaches contains {"path": document.at(row, "tp"), "message": "tp is {tp}", "values": {"tp": row.fields.tp}} if {
	some row in document.rows
	row.fields.tp > 0
}
`)}))
	if err != nil {
		t.Fatal(err)
	}
	findings, err := Validate(t.Context(), exampleTree(t), p)
	if err != nil || len(findings) == 0 || findings[0].Rule != "config/schema" || !strings.HasPrefix(findings[0].Message, "tp is ") {
		t.Error(findings, err)
	}
}
