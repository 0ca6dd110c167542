package policy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

func ownRule(id string) string {
	return fmt.Sprintf("# METADATA\n# title: Mine\npackage %s\n\nfindings contains \"mine\" if count(input.files) > 0\n", packageOf(id))
}

// onAChange returns what one rule finds in a change to one file, if it is a rule of check.
func onAChange(t *testing.T, p *Policy, id string) (found []string) {
	t.Helper()
	input := map[string]any{"files": []any{map[string]any{"path": "a.txt"}}}
	for _, finding := range testkit.Must(p.Findings(t.Context(), input, p.CategoriesReading("check")...)) {
		if finding.Rule == id {
			found = append(found, fmt.Sprint(finding.Severity, ": ", finding.Message))
		}
	}
	return found
}

func TestAnOwnRuleRunsAsItDidBeforeItsIDOrCategoryWasBuiltIn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ id, path string }{
		{"config/runner", "mine.rego"},
		{"config/runner", "rules/config/runner.rego"},
		{"script/nounset", "rules/script/nounset.rego"}, // The built-in one is off.
		{"pull/sweep-size", "mine.rego"},
		{"setup/mine", "mine.rego"},
		{"start/vendor", "rules/start/vendor.rego"},
		{"team/mine", "lib/hardware.rego"},
	} {
		p := load(t, c.path, ownRule(c.id))
		testkit.Equal(t, c.id+" in "+c.path, onAChange(t, p, c.id), []string{"error: mine"})
	}
	p := load(t, "mine.rego", ownRule("config/runner"), "settings.yaml", "rules: {config/runner: {severity: notice}}")
	testkit.Equal(t, "with a setting", onAChange(t, p, "config/runner"), []string{"notice: mine"})
}

func TestAnOwnRuleThatNamesItsInputGetsIt(t *testing.T) {
	t.Parallel()
	for id, input := range map[string]string{"pull/sweep-size": "pull", "start/mine": "start", "setup/mine": "setup"} {
		p := load(t, "mine.rego", fmt.Sprintf("# METADATA\n# schemas: [input: schema.%s]\npackage %s\n\nfindings contains \"mine\"\n", input, packageOf(id)))
		testkit.Equal(t, id+" gets "+input, p.runs(module{pkg: packageOf(id)}, p.CategoriesReading(input)), true)
		testkit.Equal(t, id+" judges changes", p.JudgesChanges(id), false)
	}
}

func TestEveryCopyOfABuiltinFileStillReplacesIt(t *testing.T) {
	t.Parallel()
	var copies []File
	for _, file := range BuiltinFiles() {
		copies = append(copies, File{Path: file.Path, Name: "copy/" + file.Path, Data: file.Data, Overlay: true})
	}
	p := testkit.Must(assemble(copies))
	testkit.Equal(t, "files", p.Files("."), copies)
	testkit.Equal(t, "severity", p.Severity("config/runner"), report.Warning)
}

func TestNoBuiltinRegoNeedsARuleThatAnOverlayCanDisplace(t *testing.T) {
	t.Parallel()
	for _, m := range builtinModules() {
		if id := ruleID(m.pkg); id != "" && !isNotice(m.pkg) && !isReleased(m.pkg) {
			others := slices.DeleteFunc(Builtin().packagesNaming(m.pkg), func(pkg string) bool { return pkg == m.pkg })
			testkit.Equal(t, "packages that name "+id, strings.Join(others, " "), "")
		}
	}
}

func TestAnOwnDefinitionKeepsItsMeaningWhenItsNameIsBuiltIn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, path string }{{"#Accepted", "mine.cue"}, {"#Shell", "mine.cue"}, {"#Team", "schema/fleet.cue"}} {
		_, builtin := builtinAt(c.path)
		testkit.Equal(t, c.path+" is built in", builtin, c.path != "mine.cue")
		p := load(t, c.path, "package schema\n\n"+c.name+`: "a" | "b"`, "use.cue", "package schema\n\n#Mine: owner: "+c.name+"\n#Config: mine?: #Mine")
		var read struct{ Owner string }
		testkit.Is(t, p.Decode("#Mine", "a.yaml", []byte("owner: a"), &read), nil)
		testkit.Contains(t, fmt.Sprint(p.Decode("#Mine", "c.yaml", []byte("owner: c"), &read)), "c.yaml:1")
		testkit.Equal(t, "#Fleet is still there", testkit.Must(p.Schema("", "#Fleet")).Definition("#Fleet").Exists(), true)
	}
}

func TestADefinitionThatTheOverlayDoesNotUseExtendsTheBuiltinOne(t *testing.T) {
	t.Parallel()
	const extension = "package schema\n\n// This adds to #Accepted.\n#Accepted: \"Config.precision is missing\": true\n"
	overlay := []File{{Path: "mine.cue", Data: []byte(extension)}}
	for _, file := range BuiltinFiles() {
		if file.isCUE() && cueschema.Mentions(file.Data, "#Accepted") {
			overlay = append(overlay, file)
		}
	}
	renameOwnDefinitions(overlay)
	testkit.Equal(t, "the extension", string(overlay[0].Data), extension)
}
