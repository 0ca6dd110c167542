package edit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

const (
	masterPath = "configs/nvidia-master.yaml"
	recipePath = "benchmarks/multi_node/srt-slurm-recipes/r.yaml"
	scriptPath = "benchmarks/single_node/agentic/m_fp8_b200.sh"
)

func multiNode(key, image, reference string) string {
	return fmt.Sprintf("%s:\n  image: %s\n  multinode: true\n  scenarios:\n    agentic-coding:\n    - search-space:\n"+
		"      - prefill: {additional-settings: [\"CONFIG_FILE=recipes/%s\"]}\n", key, image, reference)
}

const singleNode = "a:\n  image: org/engine:1\n  model-prefix: m\n  precision: fp8\n  framework: vllm\n  runner: cluster:b200-lab\n" +
	"  multinode: false\n  scenarios: {agentic-coding: [{search-space: [{tp: 8}]}]}\n"

func open(t interface{ Fatal(...any) }, files map[string]string) *recipe.Loader {
	contents := tree.Files{}
	for path, text := range files {
		contents[path] = []byte(text)
	}
	p, err := project.Open(contents, policy.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	recipes, err := recipe.Open(p)
	if err != nil {
		t.Fatal(err)
	}
	return recipes
}

// moveAll moves every knob of some configs.
func moveAll(recipes *recipe.Loader, keys []string, step func(float64) float64) (tree.Files, error) {
	var moves []decision.KnobMove
	for _, knob := range testkit.Must(recipes.Memory(keys)).Knobs {
		moves = append(moves, decision.KnobMove{File: knob.File, At: knob.At, From: knob.Value, To: step(knob.Value)})
	}
	return MoveKnobs(recipes, keys, moves)
}

func lower(value float64) float64 { return value - 0.04 }

// In each template, only what stands between « and » may change.
func fill(template, value string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(template, "«")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		_, template, _ = strings.Cut(rest, "»")
		out.WriteString(value)
	}
}

func TestEditsChangeOnlyTheBytesMeant(t *testing.T) {
	spellings := []string{"«»", `"«»"`, "'«»'", "&anchor «»", "&anchor \"«»\"  # was 0.94, org/engine:1", "\n      «»", "!!str «»"}
	rapid.Check(t, func(t *rapid.T) {
		spelling := rapid.SampledFrom(spellings).Draw(t, "spelling")
		ending := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "ending")
		start := rapid.SampledFrom([]string{"", "\ufeff", "# 注释 org/engine:1 0.94\n", "---\n"}).Draw(t, "start")
		form := func(text string) string { return strings.ReplaceAll(start+text, "\n", ending) }

		master := form(multiNode("b", "org/engine:1", "other.yaml") + multiNode("a", spelling, "r.yaml"))
		images := form("model:\n  container: " + spelling + "\nidentity: {名: é, container: {image: «»}}\n")
		edited, err := Image(open(t, map[string]string{masterPath: fill(master, "org/engine:1"), recipePath: fill(images, "org/engine:1")}), []string{"a"}, "org/engine:22")
		if err != nil || string(edited[masterPath]) != fill(master, "org/engine:22") || string(edited[recipePath]) != fill(images, "org/engine:22") {
			t.Fatalf("%v\n%s\n%s", err, edited[masterPath], edited[recipePath])
		}

		knobs := form("prefill:\n  mem-fraction-static: " + spelling + "\ndecode: {名: 0.94, kv_cache_config: {free_gpu_memory_fraction: «»}}\n")
		edited, err = moveAll(open(t, map[string]string{masterPath: fill(master, "org/engine:1"), recipePath: fill(knobs, "0.94")}), []string{"a"}, lower)
		if err != nil || len(edited) != 1 || string(edited[recipePath]) != fill(knobs, "0.90") {
			t.Fatalf("%v\n%s", err, edited[recipePath])
		}
	})
}

func TestKnobsOfVariantsAndScripts(t *testing.T) {
	for name, c := range map[string]struct{ master, path, template string }{
		"an override hides the base": {multiNode("a", "o/e:1", "r.yaml:override_x"), recipePath,
			"base: {gpu-memory-utilization: 0.94}\noverride_x: {gpu-memory-utilization: «»}\noverride_y: {gpu-memory-utilization: 0.94}\n"},
		"the base shows through": {multiNode("a", "o/e:1", "r.yaml:override_x"), recipePath, "base: {gpu-memory-utilization: «»}\noverride_x: {seqs: 1}\n"},
		"one item of a zip": {multiNode("a", "o/e:1", "r.yaml:zip_override_x[1]"), recipePath,
			"base: {}\nzip_override_x: {mem-fraction-static: [0.94, «», 0.94]}\n"},
		"an alias moves once": {multiNode("a", "o/e:1", "r.yaml"), recipePath, "p: &p {mem_fraction_static: «»}\nd: *p\ne: {<<: *p}\n"},
		"flags in a block":    {multiNode("a", "o/e:1", "r.yaml"), recipePath, "args: >-\n  --tp 8\n  --gpu-memory-utilization «»\nnote: 0.94\n"},
		"shell flags": {singleNode, scriptPath, "# --mem-fraction-static 0.94\nserve --mem-fraction-static «» \\\n  --gpu-memory-utilization=«» # --gpu-memory-utilization 0.94\n" +
			"serve --gpu_memory_utilization \\\n  \"«»\"\nargs=(--mem-fraction-static «»)\ncat <<EOF\n  free_gpu_memory_fraction: «»\nEOF\n"},
	} {
		edited, err := moveAll(open(t, map[string]string{masterPath: c.master, c.path: fill(c.template, "0.94")}), []string{"a"}, lower)
		if err != nil || string(edited[c.path]) != fill(c.template, "0.90") {
			t.Errorf("%s: %v\n%s", name, err, edited[c.path])
		}
	}
}

func TestOnlyListedKnobsMove(t *testing.T) {
	const template = "a: {mem-fraction-static: %s}\nb: [{mem-fraction-static: %s}, {mem-fraction-static: %s}]\n"
	recipes := open(t, map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml"), recipePath: fmt.Sprintf(template, "0.9", "0.9", "0.9")})
	move := func(at string, from float64) decision.KnobMove {
		return decision.KnobMove{File: recipePath, At: at + ", mem-fraction-static", From: from, To: 0.8}
	}
	for name, c := range map[string]struct {
		moves []decision.KnobMove
		want  string
	}{
		"one line":              {[]decision.KnobMove{move("line 1", 0.9)}, fmt.Sprintf(template, "0.8", "0.9", "0.9")},
		"the second of a line":  {[]decision.KnobMove{move("line 2, column 55", 0.9)}, fmt.Sprintf(template, "0.9", "0.9", "0.8")},
		"both, without columns": {[]decision.KnobMove{move("line 2", 0.9), move("line 2", 0.9)}, fmt.Sprintf(template, "0.9", "0.8", "0.8")},
		"no such line":          {[]decision.KnobMove{move("line 1", 0.9), move("line 3", 0.9)}, "no memory knob there"},
		"another file":          {[]decision.KnobMove{{File: masterPath, At: "line 1, mem-fraction-static", From: 0.9}}, "no memory knob there"},
		"listed twice":          {[]decision.KnobMove{move("line 1", 0.9), move("line 1", 0.9)}, "listed twice"},
		"another value":         {[]decision.KnobMove{move("line 1", 0.94)}, "the value is 0.9, not 0.94"},
	} {
		t.Run(name, func(t *testing.T) {
			edited, err := MoveKnobs(recipes, []string{"a"}, c.moves)
			testkit.Contains(t, fmt.Sprint(string(edited[recipePath]), err), c.want)
		})
	}
}

func TestMemorySaysWhyThereIsNoStep(t *testing.T) {
	recipes := open(t, map[string]string{
		masterPath: singleNode + multiNode("b", "o/e:1", "r.yaml") + multiNode("c", "o/e:1", "r.yaml:override_off") + multiNode("d", "o/e:1", "gone.yaml"),
		scriptPath: "serve --mem-fraction-static \"$FRACTION\"\n",
		recipePath: "base: {mem-fraction-static: 0.8}\noverride_on: {}\noverride_off: {mem-fraction-static: null}\n",
	})
	if memory, _ := recipes.Memory([]string{"a"}); len(memory.Knobs) != 1 || !memory.Knobs[0].Computed {
		t.Errorf("a variable: %+v", memory)
	}
	if _, err := moveAll(recipes, []string{"a"}, lower); err == nil {
		t.Error("a variable was edited")
	}
	if memory, _ := recipes.Memory([]string{"b"}); !slices.Equal(memory.SharedWith, []string{"c"}) || !slices.Equal(memory.Without, []recipe.Lack{{Recipe: recipePath + ":override_off"}}) {
		t.Errorf("shared, and deleted in a variant: %+v", memory)
	}
	if memory, _ := recipes.Memory([]string{"d"}); len(memory.Without) != 1 || len(memory.Files) != 0 {
		t.Errorf("an external recipe: %+v", memory)
	}
}

func TestImageRefusals(t *testing.T) {
	shared := map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml") + multiNode("b", "o/e:1", "r.yaml"), recipePath: "model: {container: o/e:1}\n"}
	anchored := map[string]string{masterPath: multiNode("a", "&image o/e:1", "x.yaml") + multiNode("b", "*image", "y.yaml")}
	for _, files := range []map[string]string{shared, anchored} {
		if _, err := Image(open(t, files), []string{"a"}, "o/e:2"); err == nil || !strings.Contains(err.Error(), "b shares") {
			t.Errorf("got %v", err)
		}
		if _, err := Image(open(t, files), []string{"a", "b"}, "o/e:2"); err != nil {
			t.Error(err)
		}
	}
	for _, image := range []string{"", "o/e:2\nx: y", `o/e:"2`, "o/e: 2", "o/e:", "-o/e:2", "/images/e.sqsh", "latest"} {
		if imageref.Ref(image).Validate() == nil {
			t.Errorf("%q passes for an image", image)
		}
	}
}

func TestOtherImageFieldsFollowOnlyTheConfigsImage(t *testing.T) {
	const template = "roles:\n  prefill: {container: o/other:1}\n  decode: {container: «»}\n" +
		"frontend: {container_image: o/e@sha256:aa}\nbenchmark: {container_image: «»}\nnote: o/e:1\n"
	files := map[string]string{masterPath: multiNode("a", "o/e:1@sha256:aa", "r.yaml"), recipePath: fill(template, "o/e:1")}
	edited := testkit.Must(Image(open(t, files), []string{"a"}, "o/e:2"))
	testkit.Equal(t, "a new tag", string(edited[recipePath]), fill(template, "o/e:2"))

	edited = testkit.Must(Image(open(t, files), []string{"a"}, "o/e:1@sha256:bb"))
	testkit.Equal(t, "files changed by a new digest", len(edited), 1)
}

func TestImageRefusesWhatItCannotRead(t *testing.T) {
	master := multiNode("a", "o/e:1", "r.yaml")
	for want, files := range map[string]map[string]string{
		"r.yaml cannot be read": {masterPath: master, recipePath: "model: {container: o/e:1\n"},
		"b does not parse":      {masterPath: master + multiNode("b", "*undefined", "r.yaml"), recipePath: "model: {container: o/e:1}\n"},
	} {
		_, err := Image(open(t, files), []string{"a"}, "o/e:2")
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestAnAliasAndTheRecipesSpellingStay(t *testing.T) {
	files := map[string]string{masterPath: multiNode("a", "host#o/e:1", "r.yaml"), recipePath: "model: {container: dynamo}\nidentity: {container: {image: host/o/e:1}}\n"}
	edited, err := Image(open(t, files), []string{"a"}, "host#o/e:2")
	if want := "model: {container: dynamo}\nidentity: {container: {image: host/o/e:2}}\n"; err != nil || string(edited[recipePath]) != want {
		t.Errorf("%v\n%s", err, edited[recipePath])
	}
}

func FuzzKnobs(f *testing.F) {
	f.Add("base: {a: &k {mem-fraction-static: 0.9}}\nzip_override_x: {b: [*k, \"--gpu-memory-utilization 0.8\"]}\n")
	f.Add("model: {container: o/e:1}\ngpu-memory-utilization: '0.9'\n")
	f.Fuzz(func(t *testing.T, text string) {
		files := map[string]string{masterPath: multiNode("a", "o/e:1", "r.yaml"), recipePath: text}
		_, _ = Image(open(t, files), []string{"a"}, "o/e:2")
		edited, err := moveAll(open(t, files), []string{"a"}, func(float64) float64 { return 0.55 })
		if err != nil || edited[recipePath] == nil {
			return
		}
		files[recipePath] = string(edited[recipePath])
		memory, _ := open(t, files).Memory([]string{"a"})
		if len(memory.Knobs) == 0 || slices.ContainsFunc(memory.Knobs, func(knob recipe.Knob) bool { return knob.Value != 0.55 }) {
			t.Fatalf("%q became %q, with %+v", text, edited[recipePath], memory.Knobs)
		}
	})
}
