package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	const recipe = "inferencex-e2e/benchmarks/single_node/srt-slurm-recipes/dsv4/vllm/b200-fp4/agentic.yaml"
	list := func(n int) string { return "[" + strings.Repeat("1,", n) + "]" }
	base := exampleTree(t)
	for want, c := range map[string]struct{ path, added string }{
		"more than 500000 lines":  {exampleMaster, "x: " + list(600_000)},
		"the limit is 20000":      {exampleMaster, "x: " + list(21_000)},
		"more than 20000 entries": {exampleChangelog, strings.Repeat("- 1\n", 21_000)},
		"more than 64 deep":       {exampleMaster, "x: " + strings.Repeat("[", 70) + strings.Repeat("]", 70)},
		"more than 200,000":       {recipe, fmt.Sprintf("base: {a: %s}\nzip_override_a: {b: %s}\n", list(1000), list(1000))},
	} {
		head := maps.Clone(base)
		head[c.path] = slices.Concat(base[c.path], []byte(c.added))
		outcome, err := Judge(t.Context(), change.Subject{Base: base, Head: head, Files: []gitrepo.FileChange{{Path: c.path}}}, policy.Builtin())
		if err != nil || !slices.ContainsFunc(outcome.Findings, func(f report.Finding) bool {
			return f.Severity == report.Error && strings.Contains(f.Message, want)
		}) {
			t.Errorf("want %q, got %v, %v", want, outcome.Findings, err)
		}
	}
}
