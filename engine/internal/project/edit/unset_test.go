package edit

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// added finds what a repair adds to a recipe, which the cases write between « and ».
var added = regexp.MustCompile(`(?s)«(.*?)»`)

func TestAKnobThatTheRecipeLacksIsWritten(t *testing.T) {
	for name, c := range map[string]struct{ selector, text string }{
		"block style": {"", "engine: vllm\nroles:\n  agg:\n    args:\n«      gpu-memory-utilization: 0.85\n»      # why\n      'tp': 8 # here\n"},
		"flow style":  {"", "engine: {type: sglang}\nroles: {prefill: {args: {«mem-fraction-static: 0.85, »tp: 8}}, decode: {args: {«mem-fraction-static: 0.85»}}}\n"},
		"no args":     {"", "engine: atom\nroles:\n  agg:\n«    args: {gpu-memory-utilization: 0.85}\n»    nodes: 1\n"},
		"nested": {"", "backend:\n  trtllm_config:\n    prefill:\n      kv_cache_config:\n«        free_gpu_memory_fraction: 0.85\n»        dtype: fp8\n" +
			"    decode:\n«      kv_cache_config: {free_gpu_memory_fraction: 0.85}\n»      tp: 8\n"},
		"an alias gets it once": {"", "backend:\n  vllm_config:\n    prefill: &all # both\n«      gpu-memory-utilization: 0.85\n»      tp: 8\n    decode: *all\n"},
		"each role's engine":    {"", "engine: tilert\nroles:\n  prefill: {engine: vllm, args: {«gpu-memory-utilization: 0.85, »tp: 8}}\n  decode: {args: {tp: 8}}\n"},
		"the base serves all variants": {"", "base:\n  engine: vllm\n  roles:\n    agg:\n      args:\n«        gpu-memory-utilization: 0.85\n»        tp: 8\n" +
			"override_a:\n  roles: {agg: {args: {tp: 4}}}\nzip_override_b:\n  roles: {agg: {args: {tp: [1, 2]}}}\n"},
		"a role of one variant": {":zip_override_b[1]", "base: {engine: vllm}\nzip_override_b:\n  roles: {agg: {args: {«gpu-memory-utilization: 0.85, »tp: [1, 2]}}}\n"},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll("\ufeff"+c.text, "\n", ending)
			recipes := open(t, map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml"+c.selector), recipePath: added.ReplaceAllString(text, "")})
			edited := testkit.Must(moveAll(recipes, []string{"a"}, func(float64) float64 { return 0.85 }))
			testkit.Equal(t, name, string(edited[recipePath]), added.ReplaceAllString(text, "$1"))
		}
	}
}

func TestAVariantThatDeletesTheKnobGetsItBack(t *testing.T) {
	const text = "base: {engine: vllm, roles: {agg: {args: {gpu-memory-utilization: 0.5}}}}\noverride_a: {roles: {agg: {args: {gpu-memory-utilization: %s}}}}\n"
	recipes := open(t, map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml"), recipePath: fmt.Sprintf(text, "null")})
	testkit.Equal(t, "the recipe", string(testkit.Must(moveAll(recipes, []string{"a"}, lower))[recipePath]), fmt.Sprintf(text, "0.88"))
}

func TestAScriptGetsAFlagOnlyWhereThatIsSafe(t *testing.T) {
	for name, text := range map[string]string{
		"a command":         "vllm serve \"$MODEL\" \\\n  --tp 8« --gpu-memory-utilization 0.88» > log 2>&1 &\n",
		"an array":          "CMD=(\n  vllm serve m\n  \"${MORE[@]}\"« --gpu-memory-utilization 0.88» # last\n)\n",
		"two servers":       "vllm serve a\nvllm serve b\n",
		"a variable":        "export GPU_MEMORY_UTILIZATION=0.9\nvllm serve a\n",
		"only talk":         "echo vllm serve a\n",
		"a fixed cache":     "vllm serve a --kv-cache-memory-bytes 100\n",
		"it does not parse": "vllm serve a (\n",
	} {
		before := added.ReplaceAllString(text, "")
		edited := testkit.Must(moveAll(open(t, map[string]string{masterPath: singleNode, scriptPath: before}), []string{"a"}, lower))
		if edited[scriptPath] == nil {
			edited[scriptPath] = []byte(before)
		}
		testkit.Equal(t, name, string(edited[scriptPath]), added.ReplaceAllString(text, "$1"))
	}
}

func TestWhyARecipeHasNoKnob(t *testing.T) {
	for text, want := range map[string]string{
		"":            "external",
		"roles: {a\n": "unreadable",
		"{engine: vllm, roles: {agg: {args: {kv-cache-memory: 1}}}}":                               "overridden",
		"{engine: other, roles: {agg: {args: {}}}}":                                                "",
		"base: {engine: vllm, roles: {agg: {args: {}}}}\noverride_a: {roles: {agg: {args: null}}}": "",
	} {
		files := map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml")}
		if text != "" {
			files[recipePath] = text
		}
		memory := testkit.Must(open(t, files).Memory([]string{"a"}))
		if len(memory.Without) != 1 || memory.Without[0].Why != want {
			t.Errorf("%q: got %+v, want %q", text, memory.Without, want)
		}
	}
}

func TestAWholeNumberStaysWhole(t *testing.T) {
	const text = "engine: vllm\nroles:\n  prefill: {args: {max-num-seqs: %d, kv-cache-memory: 1}}\n  decode: {args: {%skv-cache-memory: 1}}\n"
	overlaid := testkit.Must(policy.Load(policy.At(testkit.Path("examples/overlays/whole-number-knob"))))
	files := tree.Files{masterPath: []byte(multiNode("a", "o/e:1", "r.yaml")), recipePath: fmt.Appendf(nil, text, 64, "")}
	recipes := testkit.Must(recipe.Open(testkit.Must(project.Open(files, overlaid))))

	edited := testkit.Must(moveAll(recipes, []string{"a"}, func(value float64) float64 { return value / 2 }))
	testkit.Equal(t, "the recipe", string(edited[recipePath]), fmt.Sprintf(text, 32, "max-num-seqs: 512, "))

	_, err := MoveKnobs(recipes, []string{"a"}, []decision.KnobMove{{File: recipePath, At: "line 3, max-num-seqs", From: 64, To: 63.95}})
	testkit.Contains(t, fmt.Sprint(err), "cannot become 63.95")
}
