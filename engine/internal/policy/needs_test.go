package policy

import (
	"errors"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

func TestTheFieldsThatRegoNames(t *testing.T) {
	for source, want := range map[string]string{
		"a := input.runners.file":                      "runners",
		`a := input["runners"]`:                        "runners",
		"import input.runners as r":                    "runners",
		"import input":                                 "",
		"import input as whole":                        "*",
		`a := object.get(input, ["sweep", "jobs"], 0)`: "sweep",
		`a if object.get(input, "pull", input.files)`:  "files pull",
		"a := count(input)":                            "*",
		"a := [1 | input[_]]":                          "*",
		"a if data.x with input as {}":                 "",
		`a := $"{input.sweep.jobs}"`:                   "sweep",
		"a if every x in input.commits { x }":          "commits",
	} {
		testkit.Equal(t, source, strings.Join(usageOf(ast.MustParseModule("package p\n"+source)).Fields, " "), want)
	}
}

func TestMistakesInAskingForFiles(t *testing.T) {
	const direct, helped, none = "input.contents[_]", "data.team.any_file", "input.pull.draft"
	for name, c := range map[string]struct {
		custom, category, condition string
		loads                       bool
		want                        string
	}{
		"no request":          {"owner: us", "team", direct, false, "r.rego:6:26: klaud.rules.team.r reads input.contents, but asks for no files"},
		"through a helper":    {"owner: us", "team", helped, true, "r.rego:4:1: klaud.rules.team.r reads input.contents"},
		"another helper":      {"owner: us", "team", "data.team.draft", true, ""},
		"misspelt":            {"read: [a]", "team", direct, false, `r.rego:3:5: custom.read has no effect; did you mean "reads"?`},
		"misspelt and unused": {"reads-changed: [a]", "team", none, true, `did you mean "reads_changed"?`},
		"a key of one's own":  {"ready: true", "team", none, true, ""},
		"no list":             {"reads: a", "team", direct, false, "r.rego:3:5: custom.reads is not a list of globs"},
		"an open bracket":     {`reads: ["[a"]`, "team", none, true, "is not a list of globs"},
		"absolute":            {"reads: [b, /a]", "team", direct, false, "is not a list of globs"},
		"exclusions alone":    {`reads: ["!a"]`, "team", direct, false, "is not a list of globs"},
		"another input":       {"reads: [a]", "results", "input.results", true, "has no effect here"},
		"a misspelt field":    {"reads: [a]", "team", "input.contents[_].txt", false, `did you mean "text"?`},
		"in a config":         {"owner: us", "team", "input.all_configs[_].value.runer", false, `did you mean "runner"?`},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := Load(In(tree.Files{
				".klaud-policy/r.rego": []byte("# METADATA\n# custom:\n#   " + c.custom + "\npackage klaud.rules." + c.category + ".r\n\n" +
					`findings contains "x" if ` + c.condition + "\n"),
				".klaud-policy/lib.rego": []byte("package team\n\nany_file if input.contents[_]\n\ndraft if input.pull.draft\n"),
				".klaud-policy/user.rego": []byte("# METADATA\n# custom: {reads: [a]}\npackage klaud.rules.team.user\n\n" +
					"findings contains \"x\" if {\n\tdata.team.any_file\n\tdata.team.draft\n}\n"),
			}))
			testkit.Equal(t, "loads", err == nil, c.loads)
			if err == nil {
				for _, problem := range p.Tolerated(t.Context()) {
					err = errors.Join(err, problem)
				}
			}
			if testkit.Equal(t, "has a mistake", err != nil, c.want != ""); err != nil {
				testkit.Contains(t, err.Error(), c.want)
			}
		})
	}
}

func TestBuiltinRulesAskForFilesProperly(t *testing.T) {
	p := Builtin()
	for _, m := range p.modules() {
		if !m.isTest() {
			syntax := testkit.Must(m.parse())
			testkit.Equal(t, m.Name, len(p.badCustomKeys(m, syntax)), 0)
			testkit.NoError(t, p.checkReads(syntax, m))
		}
	}
}
