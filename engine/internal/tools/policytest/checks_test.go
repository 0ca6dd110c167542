package policytest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

func TestApplyPatch(t *testing.T) {
	const edit, git = "--- a/f\n+++ b/f\n", "diff --git a/f b/g\n"
	for name, c := range map[string]struct{ patch, want, fault string }{
		"empty":               {patch: "", want: "f=a,x,b,x,"},
		"lines have moved":    {patch: edit + "@@ -70 +70 @@\n-b\n+c\n", want: "f=a,x,c,x,"},
		"the nearer of two":   {patch: edit + "@@ -4 +4 @@\n-x\n+y\n", want: "f=a,x,b,y,"},
		"two without context": {patch: edit + "@@ -0,0 +1 @@\n+0\n@@ -4,0 +6 @@\n+5\n", want: "f=0,a,x,b,x,5,"},
		"a new file":          {patch: "--- /dev/null\n+++ b/g\n@@ -0,0 +1 @@\n+n\n\\ No newline at end of file\n", want: "f=a,x,b,x, g=n"},
		"a deletion":          {patch: "--- a/f\n+++ /dev/null\n@@ -1,4 +0,0 @@\n-a\n-x\n-b\n-x\n", want: ""},
		"a rename":            {patch: git + "rename from f\nrename to g\n", want: "g=a,x,b,x,"},
		"other lines":         {patch: edit + "@@ -1 +1 @@\n-q\n+c\n", fault: "does not have the lines of the hunk @@ -1,1 +1,1 @@"},
		"wrong counts":        {patch: edit + "@@ -1,3 +1,3 @@\n-a\n+c\n", fault: "does not parse: line"},
		"an absent file":      {patch: "--- a/g\n+++ b/g\n@@ -1 +1 @@\n-a\n+c\n", fault: "there is no such file"},
		"outside":             {patch: "--- /dev/null\n+++ b/../g\n@@ -0,0 +1 @@\n+n\n", fault: "is no path from"},
		"prose":               {patch: "add a line\n", fault: "changes no file"},
	} {
		t.Run(name, func(t *testing.T) {
			head, err := applyPatch(tree.Files{"f": []byte("a\nx\nb\nx\n")}, c.patch)
			if testkit.Equal(t, "fails", err != nil, c.fault != ""); err != nil {
				testkit.Contains(t, err.Error(), c.fault)
				return
			}
			var got []string
			for _, name := range testkit.Must(head.List(".")) {
				got = append(got, name+"="+strings.ReplaceAll(string(head[name]), "\n", ","))
			}
			testkit.Equal(t, "files", strings.Join(got, " "), c.want)
		})
	}
}

func TestALooseExpectationLeavesAFindingToAStrictOne(t *testing.T) {
	missing, unexpected := pairUp([]expectedFinding{{}, {Line: 1}, {Line: 1}}, []report.Finding{{Line: 1}, {Line: 2}})
	testkit.Equal(t, "missing", missing, []int{2})
	testkit.Equal(t, "unexpected", len(unexpected), 0)
}

func TestCheckTests(t *testing.T) {
	const start = "version: 1\npatch: ''\n"
	cases := map[string]struct{ text, fault string }{
		"pull":     {start + "pull: {title: English}\nexpect: {text/bilingual-title: [{severity: error, message: English}]}", ""},
		"file":     {"version: 1\npatch_file: a.patch\nexpect: {config/syntax: [{file: inferencex-e2e/configs/runners.yaml}]}", ""},
		"extra":    {start + "pull: {title: English}\nexpect: {text/bilingual-title: []}", "4:10: text/bilingual-title finds what is not expected"},
		"severity": {start + "pull: {draft: true}\nexpect: {text/bilingual-title: [{severity: error}]}", "does not find this"},
		"nothing":  {start + "expect: {}", "3:1: expect names no rule"},
		"misspelt": {start + "expect: {changelog/tale: []}", `did you mean "changelog/tail"?`},
		"off":      {start + "expect: {changelog/english: []}", "is off"},
		"results":  {start + "expect: {results/eval-drop: []}", "reads another input"},
		"field":    {start + "expect: {changelog/tail: [{lien: 1}]}", `did you mean "line"?`},
		"newer":    {"version: 2\npatch: ''\n", "upgrade it"},
	}
	overlay := tree.Files{
		"settings.yaml": []byte(`rules: {changelog/english: {severity: "off"}}`),
		"tests/a.patch": []byte("--- a/inferencex-e2e/configs/runners.yaml\n+++ b/inferencex-e2e/configs/runners.yaml\n@@ -0,0 +1 @@\n+[\n"),
	}
	for name, c := range cases {
		overlay["tests/"+name+".yaml"] = []byte(c.text)
	}
	result, _, err := Run(t.Context(), Options{
		Overlay:    testkit.Must(policy.Overlay{Tree: overlay, Dir: ".", Name: "."}.Read()),
		Repository: tree.Dir(testkit.Path("examples/repo")), Match: regexp.MustCompile("^tests/"),
	})
	testkit.NoError(t, err)
	testkit.Equal(t, "tests", len(result.Tests), len(cases))
	for _, test := range result.Tests {
		fault := cases[strings.TrimSuffix(strings.TrimPrefix(test.Name, "tests/"), ".yaml")].fault
		got := ""
		for _, problem := range test.Problems {
			got += problem.Error()
		}
		testkit.Equal(t, test.Name+" fails "+got, test.Status == Fail, fault != "")
		testkit.Contains(t, got, fault)
	}
}
