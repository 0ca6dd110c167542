package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

func places(problems []report.Problem) []string {
	var found []string
	for _, problem := range problems {
		found = append(found, fmt.Sprintf("%s:%d", problem.File, problem.Line))
	}
	return found
}

// Each line that ends in "# bad" holds one bad pattern, and no other line does.
var patternFiles = map[string]string{
	"settings.yaml": `configs:
  validators: ["{a,b}/**.py", "[a"] # bad
reports:
  secrets: {mine: "(?<=key)x", jwt: ""} # bad
custom:
  one: "(one" # bad
  list: [fine, "(list"] # bad
  by_layout: {root: fine, current: "(layout"} # bad
  all: [fine, "(every"] # bad
  mixed: [{kind: regex, pattern: fine}, {kind: glob, pattern: "*.md"}]
  unsure: ["(unsure"]
  prose: "(no pattern"
`,
	"mine.rego": `package klaud.rules.team.mine

_title := input.pull.title
_constant := "(constant"
_set contains "(set"
_matches(pattern, text) if regex.match(pattern, text)

findings contains "x" if regex.match("^(?!docs/)", input.pull.title) # bad
findings contains "x" if not regex.match("(negated", _title) # bad
findings contains "x" if regex.split("(split", _title) # bad
findings contains "x" if regex.replace(_title, "(replace", "(") # bad
findings contains "x" if regex.find_n("(find", _title, 1) # bad
findings contains "x" if regex.find_all_string_submatch_n("(sub", _title, 1) # bad
findings contains "x" if regex.template_match("a<(>", _title, "<", ">") # bad
findings contains "x" if regex.globs_match(_title, "[a") # bad
findings contains "x" if glob.match("[b", ["/"], _title) # bad
findings contains "x" if { input.pull.draft; regex.match(_constant, _title) } # bad
findings contains "x" if { some p in _set; regex.match(p, _title) } # bad
findings contains "x" if regex.match(concat("", ["(", "joined"]), _title) # bad
findings contains "x" if count([f | some f in input.files; regex.match("(inner", f.path)]) > 0 # bad
findings contains "x" if _helper(_title, "(argument")
_helper(text, pattern) if regex.match(pattern, text) # bad

findings contains "x" if regex.match(data.settings.custom.one, _title)
findings contains "x" if { some p in data.settings.custom.list; regex.match(p, _title) }
findings contains "x" if regex.match(data.settings.custom.by_layout[input.layout], _title)
findings contains "x" if { every p in data.settings.custom.all { regex.match(p, _title) } }

findings contains "x" if { some m in data.settings.custom.mixed; m.kind == "regex"; regex.match(m.pattern, _title) }
findings contains "x" if { some p in data.settings.custom.unsure; regex.is_valid(p); regex.match(p, _title) }
findings contains "x" if regex.match("fine", data.settings.custom.prose)
findings contains "x" if regex.match(sprintf("(%s", [input.pull.title]), "a")
findings contains "x" if regex.template_match("(<a>", _title, "<", ">")
findings contains "x" if glob.match(glob.quote_meta("[a"), null, _title)
findings contains "x" if _matches(_title, "(text")
`,
}

func TestBadPatternsLoadAndAreFoundAtTheirPlace(t *testing.T) {
	var pairs, want []string
	for name, text := range patternFiles {
		pairs = append(pairs, name, text)
		for i, line := range strings.Split(text, "\n") {
			if strings.HasSuffix(line, "# bad") {
				want = append(want, fmt.Sprintf("%s:%d", name, i+1))
			}
		}
	}
	got := places(load(t, pairs...).Tolerated(t.Context()))
	testkit.Equal(t, "places", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func TestEachBuiltinThatCompilesAPatternHasAProbe(t *testing.T) {
	for _, builtin := range Capabilities().Builtins {
		name := builtin.Name
		takesPattern := (strings.HasPrefix(name, "regex.") || strings.HasPrefix(name, "glob.")) && name != "regex.is_valid" && name != "glob.quote_meta"
		testkit.Equal(t, name, probes[name] != nil, takesPattern)
	}
}

func TestPathsThatTheOverlaySetsMustExist(t *testing.T) {
	repository := tree.Files{
		"inferencex-e2e/configs/amd-master.yaml": nil, "inferencex-e2e/log.yaml": nil, "inferencex-e2e/recipes/a.yaml": nil, "top.yaml": nil,
	}
	builtin, _ := builtinAt("repository/settings.yaml")
	for name, c := range map[string]struct {
		file, text string
		missing    int
	}{
		"all there":              {text: "repository: {changelog: ./log.yaml, eval_floors: [a, log.yaml]}\nrecipes: {single_node_dir: recipes/}"},
		"no floors":              {text: "repository: {eval_floors: []}"},
		"outside the project":    {text: "repository: {changelog: top.yaml, runners: ../../etc/hosts}", missing: 2},
		"one master of two":      {text: "repository: {masters: [configs/amd-master.yaml, configs/b-master.yaml]}", missing: 1},
		"none of the floors":     {text: "repository: {eval_floors: [a, b]}", missing: 1},
		"the wrong kind":         {text: "repository: {runners: recipes}\nrecipes: {bare_name_dir: log.yaml}", missing: 2},
		"the project":            {text: "repository: {project_dir: e2e}", missing: 1},
		"a copy of the defaults": {file: builtin.Path, text: string(builtin.Data)},
		"an edited copy":         {file: builtin.Path, text: strings.Replace(string(builtin.Data), "perf-changelog.yaml", "log.yml", 1), missing: 1},
	} {
		problems := testkit.Must(load(t, cmp.Or(c.file, "settings.yaml"), c.text).Paths().Missing(repository))
		testkit.Equal(t, name, len(problems), c.missing)
	}
}
