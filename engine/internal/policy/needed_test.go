package policy

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

const libraryRule = `package klaud.rules.team.mine

import data.klaud.lib.text

findings contains "no Chinese" if text.han(input.pull.title) == 0
`

func TestThePackageLineOfEachBuiltinModuleIsItsPackage(t *testing.T) {
	for _, m := range builtinModules() {
		testkit.Equal(t, m.Name, m.pkg, dotted(testkit.Must(m.parse()).Package.Path))
	}
}

func TestACheckCompilesOnlyWhatItsRulesReach(t *testing.T) {
	p := load(t, "mine.rego", libraryRule+"\nfindings contains \"x\" if data[\"our\"].lib.yes\n", "lib.rego", "  package our[\"lib\"]\nyes := true\n",
		"other.rego", "package klaud.rules.other.one\n\nfindings contains \"y\"\n")
	var packages []string
	for _, m := range testkit.Must(p.needed([]string{"klaud.check.findings"}, []string{"team"})) {
		if !within(m.pkg, "klaud.lib") || m.pkg == "klaud.lib.text" { // It is free to use other libraries.
			packages = append(packages, m.pkg)
		}
	}
	testkit.Equal(t, "packages", slices.Compact(slices.Sorted(slices.Values(packages))),
		[]string{"klaud.check", "klaud.lib.text", "klaud.rules", "klaud.rules.team.mine", "our.lib"})
}

func TestACopyThatDropsWhatABuiltinRuleCallsDoesNotLoad(t *testing.T) {
	_, err := Load(inMemory("lib/text.rego", "package klaud.lib.text\n"))
	testkit.Contains(t, fmt.Sprint(err), "undefined function data.klaud.lib.text.")
}

func TestProblemsKeepTheirFormThroughAnError(t *testing.T) {
	first := ProblemAt("a:1:1: odd.rego", 2, 3, "one")
	first.Message.Zh = "一"
	got := Problems(errors.Join(first, errors.Join(errors.New("b.cue:4:5: two\n  lines")), fmt.Errorf("three: %w", errors.ErrUnsupported)))
	three := report.Problem{}
	three.Message.En = "three: unsupported operation"
	testkit.Equal(t, "problems", got, []report.Problem{first, ProblemAt("b.cue", 4, 5, "two lines"), three})
}

// BenchmarkCompileForCheck parses and compiles the rules of a check under an overlay, as a new process does.
func BenchmarkCompileForCheck(b *testing.B) {
	for _, c := range []struct {
		name      string
		documents []string
		skip      []ast.StageID
	}{
		{"all modules, all stages", []string{""}, nil},
		{"needed modules, all stages", []string{"klaud.check"}, nil},
		{"needed modules, no checking stages", []string{"klaud.check"}, checkingStages},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := testkit.Must(Load(inMemory("mine.rego", libraryRule)))
			b.ReportAllocs()
			for b.Loop() {
				unparsed := modulesOf(p.files)
				p.modules = func() []module { return unparsed }
				modules := testkit.Must(p.needed(c.documents, p.CategoriesReading("check")))
				testkit.Must(compileWith(ast.NewCompiler().WithCapabilities(Capabilities()).WithSkipStages(c.skip...), modules))
			}
		})
	}
	b.Run("needed modules, precompiled", func(b *testing.B) {
		p := testkit.Must(Load(inMemory("mine.rego", libraryRule)))
		b.ReportAllocs()
		for b.Loop() {
			p.compilers.Clear()
			testkit.Must(p.link(testkit.Must(p.needed([]string{"klaud.check"}, p.CategoriesReading("check")))))
		}
	})
}
