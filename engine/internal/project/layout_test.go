package project

import (
	"fmt"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestALayoutIsAddedInTheSettingsAlone(t *testing.T) {
	const config = "a:\n  image: x/y:1\n  model: m\n  model-prefix: p\n  precision: fp8\n  framework: vllm\n  runner: h200\n  multinode: false\n" +
		"  scenarios: {fixed-seq-len: [{isl: 1024, osl: 1024, search-space: [{tp: 8, conc-list: [4], gpus-per-worker: 8}]}]}\n"
	files := tree.Files{
		".klaud-policy/settings.yaml":     []byte("layouts: {next: {order: 4, dir: bench, traits: {any_master: true, newer_validator: true}}}"),
		"bench/configs/apple-master.yaml": []byte(config),
	}
	p := testkit.Must(Open(files, testkit.Must(policy.Load(policy.In(files)))))
	testkit.Equal(t, "layout and directory", []string{string(p.Layout), p.Dir}, []string{"next", "bench"})
	// Only the newer validator knows gpus-per-worker, and without recipe_dirs no recipe is needed.
	testkit.Equal(t, "problems", testkit.Must(p.Lookup("a").Check()).Problems, nil)
}

func TestLayoutsAreToldApart(t *testing.T) {
	for master, want := range map[string]map[string]Layout{
		"configs/amd-master.yaml":                {"a: {}": "root"},
		"inferencex-e2e/configs/amd-master.yaml": {"a: {} # srt-recipe-dir": "transitional", "a: {srt-recipe-dir: d}": "current"},
	} {
		for text, layout := range want {
			testkit.Equal(t, text, testkit.Must(Open(tree.Files{master: []byte(text)}, policy.Builtin())).Layout, layout)
		}
	}
}

func TestAMisspeltTraitIsALoadError(t *testing.T) {
	_, err := policy.Load(policy.In(tree.Files{".klaud-policy/settings.yaml": []byte("layouts: {root: {traits: {any_mastr: true}}}")}))
	testkit.Contains(t, fmt.Sprint(err), "settings.yaml:1:", "any_master")
}
