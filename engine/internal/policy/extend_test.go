package policy

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// Each document uses every definition below its own. <Name> marks where a field of #Name can go,
// <Name=value> is a value of the enum #Name, and a line that starts with layouts is only for those.
var documents = map[string]string{
	"#Config": `{<Config> image: i, model: m, model-prefix: p, precision: fp8, framework: f, runner: r, multinode: true,
current: srt-recipe-dir: d,
 router: {<Router> name: n, version: v1},
 scenarios: {<Scenarios>
current,transitional: video-generation: [{<VideoBlock> spec: s.yaml, set: s, search-space: [{<VideoRow> gpus: 1, srt-recipe: r.yaml, conc-list: [1]}]}],
  fixed-seq-len: [{<FixedBlock> isl: 1, osl: 1, search-space: [{<FixedRow> <Row> <Parallelism> conc-list: [1],
current: srt-recipe: r.yaml,
   spec-decoding: <SpecDecodings=mtp>,
   prefill: {<Role> <Worker> <Parallelism> num-worker: 1, tp: 1, ep: 1, dp-attn: false}}]}],
  agentic-coding: [{<AgenticBlock> search-space: [{<AgenticRow> <Row> <Parallelism> conc-list: [1],
current: srt-recipe: r.yaml,
current,transitional: worker: {<AggregatedWorker> <Worker> <Parallelism> tp: 1, ep: 1, dp-attn: false},
   kv-offloading: <KVOffloadings=dram>, kv-offload-backend: {<OffloadBackend> name: n}}]}]}}`,
	"#Runners": `{<Runners>
root,transitional: hardware: {h: {<Hardware> available-cpu-dram-mib: 1, gpus-per-node: 8}},
current,transitional: clusters: {c: {<Cluster> gpus-per-node: 8, arch: <Architectures=x86_64>, scheduler: <Schedulers=slurm>, slurm: {partition: p, exclusive: true}}},
 labels: {"cluster:c": [r]}}`,
	"#ChangelogEntry": `{<ChangelogEntry> config-keys: [k], description: [d], pr-link: l, scenario-type: [<ScenarioTypes=fixed-seq-len>]}`,
}

var (
	mark       = regexp.MustCompile(`<(\w+)(?:=([\w-]+))?>`)
	layoutLine = regexp.MustCompile(`(?m)^([a-z,]+):( .*)$`)
)

func inLayout(document, layout string) string {
	return layoutLine.ReplaceAllStringFunc(document, func(line string) string {
		if parts := layoutLine.FindStringSubmatch(line); strings.Contains(parts[1], layout) {
			return parts[2]
		}
		return ""
	})
}

// using fills a document's marks, with the overlay's addition at those of one definition.
func using(document, extended string) string {
	return mark.ReplaceAllStringFunc(document, func(text string) string {
		switch parts := mark.FindStringSubmatch(text); {
		case parts[1] != extended:
			return parts[2]
		case parts[2] == "":
			return "added: 1,"
		}
		return "added"
	})
}

func shapeProblems(t *testing.T, p *Policy, layout, definition, document string) []string {
	t.Helper()
	parsed, failure := yamldoc.Parse([]byte(document))
	if failure != nil {
		t.Fatalf("%v in\n%s", failure, document)
	}
	schema, err := p.Schema(layout)
	if err != nil {
		t.Fatal(err)
	}
	_, problems := schema.Conform(definition, parsed.Root)
	var messages []string
	for _, problem := range problems {
		messages = append(messages, problem.Message.En)
	}
	return messages
}

func TestAnOverlayExtendsEachDefinitionAndEnumInEachLayout(t *testing.T) {
	for definition, template := range documents {
		var names []string
		for _, parts := range mark.FindAllStringSubmatch(template, -1) {
			names = append(names, parts[1])
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				addition := "added?: int"
				if strings.Contains(template, "<"+name+"=") {
					addition = "added: _"
				}
				p := load(t, "mine.cue", "package schema\n#"+name+": "+addition)
				for _, layout := range []string{"root", "transitional", "current"} {
					plain, extended := using(inLayout(template, layout), ""), using(inLayout(template, layout), name)
					if diff := cmp.Diff([]string(nil), shapeProblems(t, p, layout, definition, extended)); diff != "" {
						t.Errorf("%s, with the overlay: %s", layout, diff)
					}
					if extended != plain && shapeProblems(t, Builtin(), layout, definition, extended) == nil {
						t.Errorf("%s: the addition is accepted without the overlay", layout)
					}
				}
			})
		}
	}
}
