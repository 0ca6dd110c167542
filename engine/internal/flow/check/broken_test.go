package check

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

const (
	amd     = "configs/amd-master.yaml"
	nvidia  = "configs/nvidia-master.yaml"
	runners = "configs/runners.yaml"
	floors  = "utils/evals/thresholds.yaml"
	log     = "perf-changelog.yaml"
	pullURL = "https://github.com/SemiAnalysisAI/InferenceX/pull/"
)

func smallConfig(key string) string {
	return key + `:
  image: vllm/vllm-openai:v1
  model: m
  model-prefix: p
  precision: fp8
  framework: vllm
  runner: b200
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - {tp: 8, ep: 8, conc-list: [4, 8]}
`
}

func smallEntry(key, number string) string {
	return "- config-keys:\n    - " + key + "\n  description:\n    - Measure it.\n  pr-link: " + pullURL + number + "\n"
}

// smallTree is a project in the root layout.
func smallTree(edits ...treeEdit) tree.Files {
	return edited(tree.Files{
		amd: []byte(smallConfig("red") + smallConfig("rose")), nvidia: []byte(smallConfig("green")),
		runners: []byte("labels:\n  b200: [b200-a_0]\n"), floors: []byte("default: {gsm8k: 0.9}\n"), log: []byte(smallEntry("red", "1")),
	}, edits...)
}

type treeEdit func(tree.Files)

func edited(files tree.Files, edits ...treeEdit) tree.Files {
	files = maps.Clone(files)
	for _, edit := range edits {
		edit(files)
	}
	return files
}

func swap(path, old, now string) treeEdit {
	return func(files tree.Files) {
		if !strings.Contains(string(files[path]), old) {
			panic(path + " has no " + old)
		}
		files[path] = []byte(strings.Replace(string(files[path]), old, now, 1))
	}
}

func add(path, text string) treeEdit {
	return func(files tree.Files) { files[path] = slices.Concat(files[path], []byte(text)) }
}

func move(from, to string) treeEdit {
	return func(files tree.Files) {
		if to != "" {
			files[to] = files[from]
		}
		delete(files, from)
	}
}

func nest(files tree.Files) {
	for _, path := range slices.Collect(maps.Keys(files)) {
		move(path, "inferencex-e2e/"+path)(files)
	}
}

func ruleNames(findings []report.Finding) string {
	var names []string
	for _, finding := range findings {
		if finding.Rule != "config/key" { // The keys here are colours, so every new config has this warning.
			names = append(names, finding.Rule+" "+string(finding.Severity))
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func TestABrokenBaseSwitchesNoRuleOff(t *testing.T) {
	const (
		missing  = "changelog/missing-entry error"
		unjudged = "check/unjudged warning"
		left     = "check/unjudged error"
		image    = "  image: vllm/vllm-openai:v1\n"
		apple    = "inferencex-e2e/configs/apple-master.yaml"
	)
	var (
		marker   = swap(amd, "  model: m", "<<<<<<< HEAD\n  model: m")
		bracket  = swap(amd, "[4, 8]", "[4, 8")
		conflict = swap(amd, image, "<<<<<<< HEAD\n  image: vllm/vllm-openai:v0\n=======\n"+image+">>>>>>> main\n")
		invalid  = swap(amd, "osl: 1024", "osl: long")
		bump     = swap(amd, ":v1", ":v2")
		stub     = add("inferencex-e2e/"+amd, "{}\n")
		tree     = smallTree
	)
	entry := func(key string) treeEdit { return add(log, "\n"+smallEntry(key, "2")) }
	for name, c := range map[string]struct {
		base, head map[string][]byte
		want       string
	}{
		"a bystander":                   {tree(marker), tree(marker), unjudged},
		"a bystander of one config":     {tree(bracket), tree(bracket), unjudged},
		"the other master":              {tree(marker), tree(marker, swap(nvidia, ":v1", ":v2")), missing + ", " + unjudged},
		"a key in the broken master":    {tree(marker), tree(marker, entry("red")), unjudged},
		"a key in no master":            {tree(marker), tree(marker, entry("violet")), "changelog/unknown-key error, " + unjudged},
		"another config of that file":   {tree(bracket), tree(bracket, add(amd, smallConfig("ruby")), entry("ruby")), left},
		"breaking a master":             {tree(), tree(marker), "config/syntax error"},
		"removing a marker":             {tree(marker), tree(), ""},
		"and a new image":               {tree(marker), tree(bump), missing},
		"and a new config":              {tree(marker), tree(add(amd, smallConfig("ruby"))), missing},
		"closing a bracket":             {tree(bracket), tree(), ""},
		"and a new point on that line":  {tree(bracket), tree(swap(amd, "[4, 8]", "[4, 16]")), missing},
		"and dropping a field there":    {tree(bracket), tree(swap(amd, " ep: 8,", "")), missing},
		"and a new image above it":      {tree(bracket), tree(bump), missing},
		"a new image in an open quote":  {tree(swap(amd, "image: ", `image: "`)), tree(bump), missing},
		"removing junk":                 {tree(add(amd, "junk: [\n")), tree(), ""},
		"removing junk in a config":     {tree(swap(amd, "  model: m", "junk: [\n  model: m")), tree(), ""},
		"and a line beside it":          {tree(swap(amd, "  model: m", "junk: [\n  router: {name: r, version: v}\n  model: m")), tree(), missing},
		"indenting a line":              {tree(swap(amd, "  model: m", "\tmodel: m")), tree(), ""},
		"a key's colon":                 {tree(swap(amd, "rose:", "rose")), tree(), ""},
		"the encoding":                  {tree(add(amd, "# \xff\n")), tree(), ""},
		"one side of a conflict":        {tree(conflict), tree(), ""},
		"neither side":                  {tree(conflict), tree(bump), missing},
		"fixing a schema error":         {tree(invalid), tree(), ""},
		"and a point":                   {tree(invalid), tree(swap(amd, "tp: 8", "tp: 4")), missing},
		"a point beside a schema error": {tree(invalid), tree(invalid, swap(amd, "tp: 8", "tp: 4")), missing + ", " + unjudged + ", config/schema warning"},
		"selecting an invalid config":   {tree(invalid), tree(invalid, entry("red")), unjudged},

		"a broken entry for it":      {tree(), tree(bump, add(log, "\n- config-keys: [red\n")), "changelog/syntax error"},
		"a broken entry for another": {tree(), tree(bump, add(log, "\n- config-keys: [green\n")), missing + ", changelog/syntax error"},

		"broken runners":    {tree(add(runners, "[")), tree(add(runners, "[")), unjudged},
		"repairing runners": {tree(add(runners, "  h100: 1\n=======\n")), tree(add(runners, "  h100: 1\n")), ""},
		"and breaking them": {tree(add(runners, "=======\n")), tree(add(runners, "  h100: 1\n")), "config/schema error"},
		"broken floors":     {tree(), tree(add(floors, "models: [\n")), "config/syntax error"},
		"a floor over one":  {tree(), tree(swap(floors, "0.9", "90")), "config/schema error"},

		"adding a stub":        {tree(), tree(stub), left},
		"beside a merged stub": {tree(stub), tree(stub, bump), missing + ", " + unjudged},
		"deleting the stub":    {tree(stub), tree(), ""},
		"a stub at the root":   {tree(nest), tree(nest, add(amd, "{}\n")), left},
		"moving the project":   {tree(), tree(nest), ""},
		"a third master":       {tree(nest), tree(nest, add(apple, smallConfig("pink"))), missing},
		"removing it":          {tree(nest, add(apple, smallConfig("pink"))), tree(nest), "changelog/missing-entry warning"},
		"renaming a master":    {tree(nest), tree(nest, move("inferencex-e2e/"+amd, apple)), ""},
		"deleting a named one": {tree(nest), tree(move(amd, ""), nest), "config/syntax error"},
		"a deprecated master":  {tree(nest), tree(add("configs/deprecated/old-master.yaml", "["), nest), ""},
	} {
		t.Run(name, func(t *testing.T) {
			outcome := testkit.Must(Judge(t.Context(), subjectOf(c.base, c.head), policy.Builtin()))
			testkit.Equal(t, "findings", ruleNames(outcome.Findings), c.want)
		})
	}
}

func subjectOf(base, head tree.Files) change.Subject { return change.Subject{Base: base, Head: head} }

// failingTree cannot deliver one file.
type failingTree struct {
	tree.Files
	path string
}

var errDisk = errors.New("input/output error")

func (f failingTree) Read(path string) ([]byte, error) {
	if path == f.path {
		return nil, errDisk
	}
	return f.Files.Read(path)
}

func TestAFileThatIsNotDeliveredGivesNoVerdict(t *testing.T) {
	const recipe = "benchmarks/single_node/fixed_seq_len/p_fp8_b200.sh"
	base := smallTree(add(recipe, "true\n"))
	head := edited(base, swap(amd, ":v1", ":v2"))
	for _, path := range []string{amd, runners, floors, log, recipe} {
		for _, subject := range []change.Subject{{Base: failingTree{base, path}, Head: head}, {Base: base, Head: failingTree{head, path}}} {
			_, err := Judge(t.Context(), subject, policy.Builtin())
			testkit.Is(t, err, errDisk)
		}
	}
	_, err := Tree(t.Context(), failingTree{base, log}, policy.Builtin())
	testkit.Is(t, err, errDisk)
}

func TestTreeSaysWhatItRead(t *testing.T) {
	result := testkit.Must(Tree(t.Context(), smallTree(swap(floors, "0.9", "90"), add("inferencex-e2e/"+amd, "{}\n")), policy.Builtin()))
	testkit.Equal(t, "findings", ruleNames(result.Findings), "check/unjudged warning, config/schema error")
	testkit.Equal(t, "read", *result.Read, report.Read{Files: []string{nvidia, amd, runners, log, floors}, Configs: 3})
}

func TestRemovingTheEvalFloorsWarns(t *testing.T) {
	subject := change.Subject{Base: smallTree(), Head: smallTree(func(files tree.Files) { delete(files, floors) })}
	testkit.Equal(t, "findings", ruleNames(testkit.Must(Judge(t.Context(), subject, policy.Builtin())).Findings), "check/unjudged warning")
}
