package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

const (
	masterPath = "inferencex-e2e/configs/nvidia-master.yaml"
	recipePath = "inferencex-e2e/benchmarks/single_node/srt-slurm-recipes/d/r.yaml"

	bundleText = `schema: 2
base: {name: n, args: {mem-fraction-static: 0.9, seqs: 1}}
override_tp4_c1: {args: {seqs: 2}}
override_tp8_c1: {args: {mem-fraction-static: 0.8}}
zip_override_tp4: {args: {seqs: [4, 8]}}
`
)

func config(key, reference string) string {
	return fmt.Sprintf("%s:\n  srt-recipe-dir: d\n  scenarios: {agentic-coding: [{search-space: [{srt-recipe: '%s'}]}]}\n", key, reference)
}

func files(master, recipe string) tree.Files {
	return tree.Files{masterPath: []byte(master), recipePath: []byte(recipe)}
}

func load(t tree.Tree) *Loader {
	return testkit.Must(Open(testkit.Must(project.Open(t, policy.Builtin()))))
}

func TestSelectors(t *testing.T) {
	for _, c := range []struct{ text, selector, want string }{
		{selector: "", want: "override_tp4_c1 override_tp8_c1 zip_override_tp4[0] zip_override_tp4[1]"},
		{selector: "base", want: "base"},
		{selector: "override_tp4_c1", want: "override_tp4_c1"},
		{selector: "zip_override_tp4[1]", want: "zip_override_tp4[1]"},
		{selector: "override_*", want: "override_tp4_c1 override_tp8_c1"},
		{selector: "override_tp?_c1", want: "override_tp4_c1 override_tp8_c1"},
		{selector: "zip_override_tp4*", want: "zip_override_tp4[0] zip_override_tp4[1]"},
		{selector: "*tp4*", want: "override_tp4_c1 zip_override_tp4[0] zip_override_tp4[1]"},
		{selector: "ba*", want: "no-block"},
		{selector: "override_tp2_*", want: "no-block"},
		{selector: "override_tp2", want: "no-block"},
		{selector: "zip_override_tp4[2]", want: "no-index"},
		{text: "base: {}", selector: "", want: "base"},
		{text: "base: {}", selector: "*", want: "no-block"},
		{text: "engine: x", selector: "override_*", want: "no-base"},
		{text: "base: {}\nzip_override_a: {a: [1, 2], b: [1, 2, 3]}", selector: "zip_*", want: "uneven-lists"},
		{text: "base: {}\noverride_a: 3", selector: "override_*", want: "unreadable"},
		{text: "base: [1]", selector: "base", want: "unreadable"},
		{text: "base: {", selector: "", want: "unreadable"},
	} {
		variants, failure := load(files(config("a", "r.yaml"), cmp.Or(c.text, bundleText))).Variants(Reference{File: recipePath, Selector: c.selector})
		var names []string
		for _, variant := range variants {
			names = append(names, variant.Name)
		}
		testkit.Equal(t, c.text+":"+c.selector, strings.Join(names, " ")+string(failure), c.want)
	}
}

func TestKnobsOfAGlobAreThoseOfItsBlocks(t *testing.T) {
	for selector, want := range map[string][]string{
		"*tp4*":         {"line 2, mem-fraction-static"},
		"override_tp8*": {"line 4, mem-fraction-static"},
		"override_*":    {"line 2, mem-fraction-static", "line 4, mem-fraction-static"},
	} {
		var got []string
		for _, knob := range testkit.Must(load(files(config("a", "r.yaml:"+selector), bundleText)).Memory([]string{"a"})).Knobs {
			got = append(got, knob.At)
		}
		testkit.Equal(t, selector, got, want)
	}
}

func TestAConfigThatDoesNotParseMayBeAUser(t *testing.T) {
	broken := "  tp: *undefined\n"
	recipes := load(files(config("a", "r.yaml:*")+config("b", "r.yaml")+broken+config("c", "other.yaml"), bundleText))
	testkit.Equal(t, "users", len(recipes.Users(recipePath)), 1)
	testkit.Equal(t, "shared with", testkit.Must(recipes.Memory([]string{"a"})).SharedWith, []string{"b"})
}

func TestSameInputs(t *testing.T) {
	master := config("a", "r.yaml:*tp4*")
	edited := func(pairs ...string) tree.Files {
		return files(master, strings.NewReplacer(pairs...).Replace(bundleText))
	}
	first := "override_tp4_c1: {args: {seqs: 2}}\n"
	for name, c := range map[string]struct {
		after tree.Files
		want  bool
	}{
		"comments":                   {files("# a\n"+master, "# b\n"+bundleText), true},
		"another config's block":     {edited("0.8", "0.7"), true},
		"the job's name":             {edited("name: n", "name: m"), true},
		"schema moves into the base": {edited("schema: 2\nbase: {", "base: {schema: 2, "), true},
		"blocks change places":       {edited(first, "", "8]}}\n", "8]}}\n"+first), true},
		"the base":                   {edited("0.9", "0.7"), false},
		"one item of a zip":          {edited("[4, 8]", "[4, 9]"), false},
		"one more matching block":    {edited("tp8_c1", "tp4_c2"), false},
		"the recipe breaks":          {edited("base: {", "base: {{"), false},
		"the recipe is gone":         {tree.Files{masterPath: []byte(master)}, false},
		"a value of the config":      {files(master+"  image: o/e:2\n", bundleText), false},
		"the config is gone":         {files(config("b", "r.yaml"), bundleText), false},
	} {
		same := testkit.Must(SameInputs(load(files(master, bundleText)).Project, load(c.after).Project, []string{"a"}))
		testkit.Equal(t, name, same, c.want)
	}
}

type failingTree struct{ tree.Files }

func (f failingTree) Read(name string) ([]byte, error) {
	if name == recipePath {
		return nil, errors.New("the object is missing")
	}
	return f.Files.Read(name)
}

func TestWhatCannotBeReadIsNotTheSame(t *testing.T) {
	master := config("a", "r.yaml")
	compare := func(before, after tree.Tree) (bool, error) {
		return SameInputs(load(before).Project, load(after).Project, []string{"a"})
	}
	testkit.Equal(t, "two broken recipes", testkit.Must(compare(files(master, "a: [1"), files(master, "a: [2"))), false)
	testkit.Equal(t, "one broken recipe", testkit.Must(compare(files(master, "a: [1"), files(master, "a: [1"))), true)
	testkit.Equal(t, "two broken configs", testkit.Must(compare(files(master+"  a: *x\n", ""), files(master+"  a: *y\n", ""))), false)

	missing := failingTree{files(master, "")}
	_, err := compare(missing, missing)
	testkit.Contains(t, fmt.Sprint(err), recipePath, "the object is missing")
}

func TestAScriptCountsByItsCommands(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		same          bool
	}{
		"comment lines":               {"a\nb\n", "# one\na\n\n  # two\nb\n", true},
		"a trailing comment":          {"a --x 1\n", "a --x 1 # why\n", true},
		"a comment in an array":       {"x=(a b)\n", "x=(\n  a\n\n  # why\n  b\n)\n", true},
		"a comment in a branch":       {"if a; then\n  b\nfi\n", "if a; then\n\n  # why\n  b\n\nfi\n", true},
		"an argument":                 {"a --x 1\n", "a --x 2\n", false},
		"a # inside a word":           {"a host#one\n", "a host#two\n", false},
		"a # line in a here-document": {"cat <<E\n# one\nE\n", "cat <<E\n# two\nE\n", false},
		"a blank line in one":         {"cat <<E\na\nE\n", "cat <<E\na\n\nE\n", false},
		"a # line in a string":        {"a '\n# one\n'\n", "a '\n# two\n'\n", false},
		"a comment that ends a call":  {"a \\\n  --x\n", "a \\\n  # why\n  --x\n", false},
		"carriage returns":            {"a\n", "a\r\n", false},
		"a script that is broken":     {"if a\n# one\n", "if a\n# two\n", false},
	} {
		script := func(text string) *project.Project {
			return load(tree.Files{
				"configs/nvidia-master.yaml":                   []byte("a: {model-prefix: m, precision: fp8, runner: b200, scenarios: {agentic-coding: [{search-space: [{tp: 8}]}]}}\n"),
				"benchmarks/single_node/agentic/m_fp8_b200.sh": []byte(text),
			}).Project
		}
		testkit.Equal(t, name, testkit.Must(SameInputs(script(c.before), script(c.after), []string{"a"})), c.same)
	}
}
