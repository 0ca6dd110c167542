package recipe

import (
	"fmt"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

const rootMaster = `a:
  model-prefix: p
  precision: fp8
  framework: trt
  runner: cluster:h200-a
  scenarios:
    fixed-seq-len:
    - search-space:
      - {prefill: {additional-settings: [CONFIG_FILE=recipes/r.yaml, EVAL_CONFIG_FILE=recipes/e.yaml]}}
      - {spec-decoding: mtp}
`

func TestReferencesKnowTheirRowAndPurpose(t *testing.T) {
	recipes := load(tree.Files{"configs/nvidia-master.yaml": []byte(rootMaster)})
	var got []string
	for _, reference := range recipes.References(recipes.Project.Lookup("a")) {
		got = append(got, fmt.Sprint(reference.Row(), reference.ForEvals))
	}
	const want = "[[scenarios fixed-seq-len 0 search-space 0] false [scenarios fixed-seq-len 0 search-space 0] true]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMissingScripts(t *testing.T) {
	const dir = "benchmarks/single_node/fixed_seq_len/"
	for other, want := range map[string]string{
		dir + "p_fp8_h200_mtp.sh": "[]",
		"README.md":               "[]",
		dir + "p_fp8_h200.sh":     "[{[scenarios fixed-seq-len 0 search-space 1] [" + dir + "p_fp8_h200_trt_mtp.sh " + dir + "p_fp8_h200_mtp.sh]}]",
	} {
		recipes := load(tree.Files{"configs/nvidia-master.yaml": []byte(rootMaster), other: []byte("true\n")})
		if got := fmt.Sprint(recipes.MissingScripts(recipes.Project.Lookup("a"))); got != want {
			t.Errorf("beside %s: got %s, want %s", other, got, want)
		}
	}
}
