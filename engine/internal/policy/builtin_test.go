package policy

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/tester"
)

func TestBuiltinRego(t *testing.T) {
	modules, err := Builtin().Modules(true)
	if err != nil {
		t.Fatal(err)
	}
	compiler, err := Builtin().TypedCompiler()
	if err != nil {
		t.Fatal(err)
	}
	results, err := tester.NewRunner().SetCompiler(compiler.WithStrict(true).WithEnablePrintStatements(true)).SetStore(Builtin().Store()).
		SetModules(modules).RaiseBuiltinErrors(true).CapturePrintOutput(true).RunTests(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for result := range results {
		t.Run(result.Package+"."+result.Name, func(t *testing.T) {
			if !result.Pass() {
				t.Errorf("%s: %v %v\n%s%s", result.Location, result, result.Error, result.SubResults, result.Output)
			}
		})
	}
}

// The built-in settings skip CUE at run time, so CUE must have nothing to add to them.
func TestBuiltinSettingsAreWhatCUEReads(t *testing.T) {
	merged, err := Builtin().merge(settingsFile)
	if err != nil {
		t.Fatal(err)
	}
	schema, err := Builtin().Schema("")
	if err != nil {
		t.Fatal(err)
	}
	encoded, problems := schema.Conform("#Settings", merged.root)
	if err := merged.inFiles(problems); err != nil {
		t.Fatal(err)
	}
	var fromCUE, plain any
	if err := json.Unmarshal(encoded, &fromCUE); err != nil {
		t.Fatal(err)
	}
	if err := Builtin().Setting("", &plain); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(plain, fromCUE); diff != "" {
		t.Error(diff)
	}
}

func TestBuiltinTextsHaveBothLanguages(t *testing.T) {
	if _, err := Builtin().merge(textsFile); err != nil {
		t.Fatal(err)
	}
	for id, text := range Builtin().Texts() {
		if text.En == "" || text.Zh == "" {
			t.Errorf("%s lacks a language: %+v", id, text)
		}
	}
}

func TestBuiltinRulesAreDescribed(t *testing.T) {
	rules, err := Builtin().Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules {
		if rule.Title == "" || rule.Description == "" || rule.TitleZh == "" || rule.DescriptionZh == "" {
			t.Errorf("%s lacks a title or a description, in English or under custom.zh", rule.File)
		}
	}
}
