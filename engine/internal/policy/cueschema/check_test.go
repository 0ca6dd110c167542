package cueschema_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

const config = `image: i
model: m
model-prefix: p
precision: fp8
framework: f
runner: r
multinode: false
srt-recipe-dir: d
scenarios:
  fixed-seq-len:
  - isl: 1024
    osl: 1024
    search-space:
    - {tp: 8, conc-list: [1, 2], srt-recipe: r.yaml}
    - {tp: 4, conc-start: 1, conc-end: 8, srt-recipe: r.yaml}
`

type failer interface{ Fatal(...any) }

// compile returns the current layout's schema with an overlay's CUE. It skips the loader, which is slower.
func compile(t failer, overlay string) *cueschema.Schema {
	schema, err := tryCompile(overlay)
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func tryCompile(overlay string) (*cueschema.Schema, error) {
	builtin, err := policy.Builtin().Schema("current")
	if overlay == "" || err != nil {
		return builtin, err
	}
	return builtin.With(cueschema.Source{Name: "mine.cue", Data: []byte("package schema\n" + overlay), Overlay: true})
}

func parse(t failer, text string) yamldoc.Field {
	document, failure := yamldoc.Parse([]byte(text))
	if failure != nil {
		t.Fatal(failure, text)
	}
	return yamldoc.Field{Key: document.Root, Value: document.Root}
}

func check(t failer, schema *cueschema.Schema, definition, text string, witness cueschema.Witness) cueschema.Result {
	result, err := schema.Check(definition, parse(t, text), cueschema.Setting{Witness: witness})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// edited replaces the first of each pair of texts, once.
func edited(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

// summary gives each problem's line and field, with "?" after one that only warns.
func summary(result cueschema.Result) string {
	var parts []string
	for _, p := range result.Problems {
		part := fmt.Sprint(p.Line, ":", p.Path[max(0, len(p.Path)-1):])
		if p.Advisory || p.Inherited {
			part += "?"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestAnOverlaysConstraintsDecide(t *testing.T) {
	const (
		maxItems  = "import \"list\"\n#Row: \"conc-list\"?: list.MaxItems(1)"
		condition = `#Config: {precision: _, if precision == "int4" {owner!: string}}`
		released  = `#ConfigRules: {rows: _, census: _, broken: small: [if census["search-space"].tp > 0 for r in rows if (*r.row.tp | 0) < 8 {at: r.at, field: "tp", reads: ["tp"], message: "small"}]}`
	)
	for name, c := range map[string]struct {
		overlay string
		edits   []string
		want    string
		usable  bool
	}{
		"a validator beside an unknown field":   {maxItems, []string{"tp: 8", "tp: 8, burst: 1"}, "14:[burst] 14:[conc-list]", true},
		"a validator beside a conversion":       {maxItems, []string{"[1, 2]", "[1.0, 2]"}, "14:[conc-list] 14:[0]?", true},
		"a condition that does not apply":       {condition, []string{"tp: 8", `tp: "8"`}, "14:[tp]?", true},
		"a condition that applies":              {condition, []string{"fp8", "int4"}, "1:[owner]", true},
		"a field that a condition allows":       {condition, []string{"fp8", "int4\nowner: me", "tp: 8", "tp: x"}, "15:[tp]", false},
		"a field that no condition allows":      {condition, []string{"fp8", "fp8\nowner: me"}, "5:[owner]", true},
		"mistakes under a condition":            {condition, []string{"tp: 8", "tp: x", "isl", "isll", ", srt-recipe: r.yaml", ""}, "11:[isll] 14:[srt-recipe] 14:[tp]", false},
		"the field of a condition is missing":   {condition, []string{"precision: fp8\n", ""}, "1:[precision]", false},
		"a required field of the overlay":       {"#Config: owner!: string", nil, "1:[owner]", true},
		"a narrowed field":                      {"#FixedRow: tp?: <=4", nil, "14:[tp]", true},
		"two fields that must agree":            {"#FixedBlock: {isl: _, osl: <isl}", nil, "12:[osl]", true},
		"a forbidden field":                     {`#Row: "conc-start"?: _|_`, nil, "15:[conc-start]", true},
		"a hidden field":                        {"#Config: {image: _, _long: len(image) & >3}", nil, "1:[]", true},
		"a rule in the first release's form":    {released, nil, "15:[tp]", true},
		"such a rule after a mistake":           {released, []string{"tp: 4", "tp: x"}, "15:[tp]", false},
		"a built-in rule beside such a rule":    {released, []string{"conc-start: 1", "conc-start: 9"}, "15:[conc-start] 15:[tp]", false},
		"a typo that no rule misses":            {"", []string{"tp: 8", "tp: 8, dp-atn: true"}, "14:[dp-atn]", true},
		"a typo of a field that a rule demands": {"", []string{"conc-list", "conc-lst"}, "14:[conc-lst]", false},
	} {
		t.Run(name, func(t *testing.T) {
			result := check(t, compile(t, c.overlay), "#Config", edited(config, c.edits...), nil)
			if got := summary(result); got != c.want || result.Usable() != c.usable {
				t.Errorf("got %q, usable %v; want %q, %v\n%v", got, result.Usable(), c.want, c.usable, result.Problems)
			}
		})
	}
}

func TestAConflictIsPlacedInTheOverlay(t *testing.T) {
	for overlay, want := range map[string][]int{
		`#Row: "spec-decoding"?: "eagle"`:                                     {2},
		"\n#Config: image!: int":                                              {3},
		"#Config: image: int":                                                 {2},
		"#Config: disagg?: int\n#Row: pp?: string":                            {2, 3},
		`#Row: "conc-list"?: [...string]`:                                     {2},
		"#Cluster: slurm!: {\n\tpartition?: int\n}":                           {3},
		`#Config: {precision: _, if precision == "x" {a?: int}, model?: int}`: {2},
		`#Row: "conc-start"?: _|_`:                                            nil,
		"import \"list\"\n#Row: \"conc-list\"?: list.MinItems(2)":             nil,
	} {
		schema, err := tryCompile(overlay)
		if err == nil {
			err = schema.CheckDefinitions()
		}
		errs := []error{err}
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			errs = joined.Unwrap()
		}
		var lines []int
		for _, one := range errs {
			if problem, _ := errors.AsType[report.Problem](one); problem.File == "mine.cue" {
				lines = append(lines, problem.Line)
			} else if one != nil {
				t.Errorf("%s: not in the overlay: %v", overlay, one)
			}
		}
		if diff := cmp.Diff(want, lines); diff != "" {
			t.Errorf("%s: %v\n%s", overlay, err, diff)
		}
	}
}

// BenchmarkRows shows how the time for one config grows with its rows.
func BenchmarkRows(b *testing.B) {
	for name, field := range map[string]string{"valid": "", "drifted": "burst: 1, "} {
		for _, rows := range []int{70, 700} {
			text := config + strings.Repeat("    - {"+field+"tp: 8, conc-list: [1], srt-recipe: r.yaml}\n", rows-2)
			b.Run(fmt.Sprint(name, "/", rows), func(b *testing.B) {
				for b.Loop() {
					if result := check(b, compile(b, ""), "#Config", text, cueschema.Merged); !result.Usable() {
						b.Fatal(result.Unusable)
					}
				}
			})
		}
	}
}
