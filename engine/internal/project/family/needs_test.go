package family

import (
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

func TestNeedsAreTheLargestJobOfEachRunner(t *testing.T) {
	p, err := project.Open(tree.Files{
		"configs/nvidia-master.yaml": []byte("{}\n"),
		"configs/runners.yaml":       []byte("clusters: {new: {gpus-per-node: 4}}\nhardware: {old: {gpus-per-node: 8}}\n"),
	}, policy.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	split := func(runner string) matrix.Point {
		return matrix.Point{Runner: runner, Multinode: true, Prefill: results.Role{Workers: 1, TP: 2}, Decode: results.Role{Workers: 2, TP: 8}}
	}
	got := needs(p, []matrix.Point{
		split("cluster:new"), {Runner: "cluster:new"}, split("old"), split("unlisted"), {Runner: "stated", Multinode: true, Nodes: 6},
	})
	want := []dashboard.Need{{Runner: "cluster:new", Nodes: 5}, {Runner: "old", Nodes: 3}, {Runner: "unlisted", Nodes: 1}, {Runner: "stated", Nodes: 6}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
