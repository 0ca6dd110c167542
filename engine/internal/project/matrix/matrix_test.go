package matrix

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

const master = `a:
  image: org/engine:1
  model: org/model
  model-prefix: m
  precision: fp8
  framework: sglang
  runner: cluster:gb300-lab
  multinode: true
  srt-recipe-dir: d
  scenarios:
    agentic-coding:
    - search-space:
      - {conc-list: [1], srt-recipe: 'r.yaml:override_front*', worker: {gpus-per-worker: 8, tp: 8, ep: 1, dp-attn: false}}
      - {conc-list: [2], srt-recipe: r.yaml:base, worker: {gpus-per-worker: 8, tp: 8, ep: 1, dp-attn: false}}
      - {conc-list: [4], srt-recipe: absent.yaml, worker: {gpus-per-worker: 16, tp: 16, ep: 1, dp-attn: false}}
`

func TestNodesComeFromRecipesAndThenFromRunners(t *testing.T) {
	p := testkit.Must(project.Open(tree.Files{
		"inferencex-e2e/configs/nvidia-master.yaml": []byte(master),
		"inferencex-e2e/configs/runners.yaml":       []byte("clusters: {gb300-lab: {gpus-per-node: 4}}\n"),
		"inferencex-e2e/benchmarks/multi_node/srt-slurm-recipes/d/r.yaml": []byte(
			"base: {roles: {agg: {nodes: 2}}}\noverride_frontend: {frontend: {placement: {node: dedicated}}}\n"),
	}, policy.Builtin()))

	var nodes []int
	for _, point := range testkit.Must(Plan(t.Context(), p, []string{"a"})).Points {
		nodes = append(nodes, point.Nodes)
	}
	testkit.Equal(t, "nodes", nodes, []int{3, 2, 4})
	testkit.Equal(t, "needs", testkit.Must(Needs(t.Context(), p, []string{"a"})), map[string]int{"cluster:gb300-lab": 4})
}
