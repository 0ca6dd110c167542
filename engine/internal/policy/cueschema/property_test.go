package cueschema_test

import (
	"slices"
	"strings"
	"testing"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"pgregory.net/rapid"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

// constraints are the kinds of thing that an overlay can say, most of which no walk over fields could see.
var constraints = []string{
	`#Row: "conc-list"?: list.MaxItems(2)`,
	`#Row: "conc-list"?: list.UniqueItems()`,
	`#FixedBlock: "search-space"!: list.MinItems(2)`,
	`#FixedRow: struct.MaxFields(4)`,
	`#FixedRow: tp?: <=8`,
	`#Row: burst?: int`,
	`#Row: {ep?: _, if ep != _|_ {burst?: int}}`,
	`#Row: ep?: _|_`,
	`#FixedBlock: {isl: _, osl: <=isl}`,
	`#Config: owner!: string`,
	`#Config: owner: *"nobody" | string`,
	`#Config: [=~"^x-"]: int`,
	`#Config: {precision: _, if precision == "int4" {owner!: string}}`,
	`#Config: {image: _, _short: len(image) & <2}`,
	`#Config: model: strings.MaxRunes(1)`,
	`#Config: extra?: {a!: int} | {b!: int}`,
	`#Config: extra?: matchN(1, [{a!: int, ...}, {b!: int, ...}])`,
	`#SpecDecodings: eagle: _`,
}

// slips change the data. None needs a conversion, so CUE can judge the text as it is.
var slips = [][2]string{
	{"fp8", "int4"}, {"precision: fp8\n", ""}, {"image: i", "image: long"}, {"model: m", "model: long"}, {"model: m", "models: m"},
	{"runner: r", "runner: r\nowner: me"}, {"framework: f", "framework: f\nx-a: 1"}, {"framework: f", "framework: [f]"},
	{"multinode:", "extra: {b: 1}\nmultinode:"}, {"srt-recipe-dir:", "router: {name: n}\nsrt-recipe-dir:"},
	{"osl: 1024", "osl: 2048"}, {"tp: 8", "tp: 16"}, {"tp: 4", "tp: x"}, {"conc-start", "burst: 1, conc-start"}, {"conc-end", "ep: 2, conc-end"},
	{"[1, 2]", "[1, 2, 2]"}, {"[1, 2]", "[0]"}, {"conc-list", "spec-decoding: eagle, conc-list"}, {", srt-recipe: r.yaml", ""},
	{"    - {tp: 8", "    # {tp: 8"}, {"    - {tp: 4", "    - null\n    - {tp: 4"},
}

func TestProblemsAreWhatWholeUnificationSays(t *testing.T) {
	const imports = "import (\"list\", \"strings\", \"struct\")\n_used: [list.MaxItems, strings.MaxRunes, struct.MaxFields]\n"
	rapid.Check(t, func(t *rapid.T) {
		overlay := strings.Join(rapid.SliceOfN(rapid.SampledFrom(constraints), 1, 3).Draw(t, "overlay"), "\n")
		schema := compile(t, imports+overlay)
		for range 2 {
			text := config
			for _, slip := range rapid.SliceOfNDistinct(rapid.SampledFrom(slips), 0, 3, rapid.ID).Draw(t, "slips") {
				text = edited(text, slip[:]...)
			}
			root := parse(t, text).Value
			whole := schema.Definition("#Config").Unify(cuecontext.New().Encode(root.Data())).Validate(cue.Concrete(true))
			result := schema.CheckShape("#Config", root, cueschema.Setting{})
			if (whole == nil) != (len(result.Problems) == 0) {
				t.Fatalf("%s\nCUE: %v\nproblems: %v", text, whole, result.Problems)
			}
			// No mistake hides another: neither one more unknown field, nor the overlay's constraints.
			noisy := schema.CheckShape("#Config", parse(t, text+"zzzzzz: 1\n").Value, cueschema.Setting{})
			plain := slices.DeleteFunc(compile(t, "").CheckShape("#Config", root, cueschema.Setting{}).Problems, func(p report.Problem) bool {
				return p.UnknownField || strings.Contains(p.Message.En, "eagle")
			})
			for _, problem := range slices.Concat(result.Problems, plain) {
				if !slices.ContainsFunc(noisy.Problems, func(p report.Problem) bool { return slices.Equal(p.Path, problem.Path) }) {
					t.Fatalf("%s\n%v is hidden among %v", text, problem, noisy.Problems)
				}
			}
		}
	})
}
