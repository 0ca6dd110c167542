package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// judgeWith judges a change under an overlay. The files that differ are worked out as git would.
func judgeWith(t *testing.T, overlay map[string]string, base, head tree.Files) Outcome {
	t.Helper()
	files := tree.Files{}
	for name, text := range overlay {
		files[".klaud-policy/"+name] = []byte(text)
	}
	subject := subjectOf(base, head)
	both := maps.Clone(base)
	maps.Copy(both, head)
	for _, path := range slices.Sorted(maps.Keys(both)) {
		switch old, now := base[path], head[path]; {
		case old == nil:
			subject.Files = append(subject.Files, gitrepo.FileChange{Path: path, Status: "added"})
		case now == nil:
			subject.Files = append(subject.Files, gitrepo.FileChange{Path: path, Status: "deleted"})
		case string(old) != string(now):
			subject.Files = append(subject.Files, gitrepo.FileChange{Path: path, Status: "modified"})
		}
	}
	return testkit.Must(Judge(t.Context(), subject, testkit.Must(policy.Load(policy.In(files)))))
}

func ruleReading(name, custom, body string) string {
	return fmt.Sprintf("# METADATA\n# custom:\n#   %s\npackage klaud.rules.team.%s\n\n%s\n", custom, name, body)
}

func messagesOf(outcome Outcome, prefix string) (messages []string) {
	for _, finding := range outcome.Findings {
		if strings.HasPrefix(finding.Rule, prefix) {
			messages = append(messages, finding.Rule+" "+finding.Message)
		}
	}
	return messages
}

func TestEachRuleSeesOnlyItsOwnFiles(t *testing.T) {
	const list = "findings contains path if some path in data.team.paths"
	overlay := map[string]string{
		"lib.rego":     "package team\n\npaths contains path if some path, _ in input.contents\n",
		"all.rego":     ruleReading("all", `reads: ["**/notes/**/*.txt", "!**/old/**"]`, list),
		"changed.rego": ruleReading("changed", `reads_changed: ["notes/*.{txt,cfg}"]`, list),
		"absent.rego":  ruleReading("absent", `reads: [notes/a.txt]`, `findings contains "no a" if not input.contents["notes/a.txt"]`),
		"nothing.rego": "package klaud.rules.team.nothing\n\nfindings contains \"given\" if \"contents\" in object.keys(input)\n",
	}
	base := smallTree(add("notes/a.txt", "a\n"), add("notes/old/b.txt", "b\n"), add("x/notes/y/c.txt", "c\n"), add("notes/gone.txt", "g\n"))
	head := edited(base, add("notes/d.cfg", "d\n"), move("notes/gone.txt", ""))
	want := []string{"team/all notes/a.txt", "team/all x/notes/y/c.txt", "team/changed notes/d.cfg"}
	testkit.Equal(t, "findings", messagesOf(judgeWith(t, overlay, base, head), "team/"), want)

	overlay["check/check.rego"] = `package klaud.check

findings contains {"rule": concat("/", [c, n]), "severity": "error", "message": f} if data.klaud.rules[c][n].findings[f]
`
	testkit.Equal(t, "with another router", messagesOf(judgeWith(t, overlay, base, head), "team/"), want)
}

func TestARuleThatIsOffCostsNothing(t *testing.T) {
	overlay := map[string]string{"costly.rego": ruleReading("costly", `reads: ["notes/*"]`,
		"findings contains \"x\" if {\n\tcount(input.all_configs) / count(input.problems) > count(input.contents)\n}")}
	overlay["settings.yaml"] = "rules: {team/costly: {severity: \"off\"}}\n"
	input := judgeWith(t, overlay, smallTree(), smallTree(add("notes/a", "a\n"))).Input
	testkit.Equal(t, "gathered", len(input.AllConfigs)+len(input.Contents), 0)
}

func TestARuleGetsWhatItNames(t *testing.T) {
	overlay := map[string]string{"idle.rego": `package klaud.rules.team.idle

import input.all_configs

findings contains sprintf("%s runs on %s", [key, node]) if {
	some key, config in all_configs
	some node in object.get(input, "runners", {}).value.labels[config.value.runner]
	config.file == "configs/nvidia-master.yaml"
}
`}
	testkit.Equal(t, "findings", messagesOf(judgeWith(t, overlay, smallTree(), smallTree()), "team/"), []string{"team/idle green runs on b200-a_0"})
}

func TestAddedLines(t *testing.T) {
	overlay := map[string]string{"r.rego": ruleReading("r", `reads_changed: ["notes/*"]`, `findings contains "x" if input.contents.x.base`)}
	const old = "alpha one\nsame\nsame\nbeta two\nsame\ngamma three\n"
	for name, c := range map[string]struct {
		path, text string
		want       []change.AddedLine
	}{
		"an insertion":          {"notes/a", strings.Replace(old, "beta", "new\nbeta", 1), []change.AddedLine{{Line: 4, Text: "new"}}},
		"a repeated line":       {"notes/a", old + "same", []change.AddedLine{{Line: 7, Text: "same"}}},
		"around repeated lines": {"notes/a", "@@ +9\nsame\nsame\n+++\nsame\ngamma three\n", []change.AddedLine{{Line: 1, Text: "@@ +9"}, {Line: 4, Text: "+++"}}},
		"indented":              {"notes/a", "  " + old, []change.AddedLine{{Line: 1, Text: "  alpha one", Moved: true}}},
		"CRLF and a mark":       {"notes/a", "\ufeff" + strings.ReplaceAll(old+"new\n", "\n", "\r\n"), []change.AddedLine{{Line: 7, Text: "new"}}},
		"Latin-1":               {"notes/a", old + "caf\xe9\n", []change.AddedLine{{Line: 7, Text: "caf\ufffd"}}},
		"emptied":               {"notes/a", "", []change.AddedLine{}},
		"moved":                 {"notes/b", old, []change.AddedLine{}},
		"moved and edited":      {"notes/b", "new\n" + old, []change.AddedLine{{Line: 1, Text: "new"}}},
		"another file":          {"notes/b", "same\nnew\n", []change.AddedLine{{Line: 1, Text: "same"}, {Line: 2, Text: "new"}}},
	} {
		t.Run(name, func(t *testing.T) {
			head := smallTree(func(files tree.Files) { files[c.path] = []byte(c.text) })
			content := judgeWith(t, overlay, smallTree(add("notes/a", old)), head).Input.Contents[c.path]
			testkit.Equal(t, "added", content.Added, c.want)
			testkit.Equal(t, "has a base", content.Base != nil && content.Base.Text == old, name != "another file")
		})
	}
}

func TestFilesAreParsed(t *testing.T) {
	overlay := map[string]string{"r.rego": ruleReading("r", `reads: ["notes/*"]`, `findings contains "x" if input.contents.x`)}
	contents := judgeWith(t, overlay, smallTree(), smallTree(
		add("notes/a.yml", "a: &x {n: .nan}\nb: {<<: *x, on: yes}\n"), add("notes/b.json", "{\n\t\"n\": 1e2}"), add("notes/bad.sh", "true\nif x; then\n"),
		add("notes/run", "#!/usr/bin/env bash\nexport A=(-x 'y z')\nB=1 serve \\\n  --m=\"$M\" # no\n"),
	)).Input.Contents
	testkit.Equal(t, "YAML", fmt.Sprint(contents["notes/a.yml"].Data), "map[a:map[n:.nan] b:map[n:.nan on:true]]")
	testkit.Equal(t, "JSON", fmt.Sprint(contents["notes/b.json"].Data), "map[n:100]")
	testkit.Equal(t, "line of the error", contents["notes/bad.sh"].Shell.Error.Line, 2)
	testkit.Equal(t, "commands", contents["notes/run"].Shell.Commands, []change.ShellCommand{
		{Line: 2, EndLine: 2, Words: []string{"export"}, Assigns: []change.ShellAssign{{Name: "A", Words: []string{"-x", "y z"}}}},
		{Line: 3, EndLine: 4, Words: []string{"serve", "--m=$M"}, Assigns: []change.ShellAssign{{Name: "B", Words: []string{"1"}}}},
	})
}

func TestWhatARuleIsNotGivenIsNamed(t *testing.T) {
	for name, c := range map[string]struct {
		reads, limits string
		base, head    treeEdit
		want          string
	}{
		"binary":             {"text", "{}", nil, add("notes/a", "PNG\x00\x00"), "this file is binary, so it was not judged by team/r"},
		"too large":          {"text", "{max_file_bytes: 3}", nil, add("notes/a", "four"), "this file is over 3 bytes"},
		"broken data":        {"data", "{}", nil, add("notes/a.yaml", "a: ["), "its data was not judged by team/r"},
		"unused broken data": {"text", "{}", nil, add("notes/a.yaml", "a: ["), ""},
		"a broken script":    {"shell", "{}", nil, add("notes/a", "#!/bin/sh\nfi"), "its commands were not judged by team/r"},
		"its error is read":  {"shell.error", "{}", nil, add("notes/a", "#!/bin/sh\nfi"), ""},
		"unchanged":          {"text", "{}", add("notes/a", "\x00\x00"), add("other", "x"), "do not parse (1 in all): notes/a"},
		"too many":           {"text", "{max_files: 1}", add("notes/a", "a"), add("notes/b", "b"), "were not judged (1 in all): notes/a"},
		"too much":           {"text", "{max_total_bytes: 1}", add("notes/a", "a"), add("notes/b", "b"), "were not judged (1 in all): notes/a"},
	} {
		t.Run(name, func(t *testing.T) {
			base := smallTree()
			if c.base != nil {
				base = edited(base, c.base)
			}
			outcome := judgeWith(t, map[string]string{
				"r.rego":        ruleReading("r", `reads: ["notes/*"]`, `findings contains "x" if input.contents.x.`+c.reads),
				"settings.yaml": "contents: " + c.limits,
			}, base, edited(base, c.head))
			got := messagesOf(outcome, "check/unjudged")
			testkit.Equal(t, "findings", len(got), min(len(c.want), 1))
			testkit.Contains(t, strings.Join(got, ""), c.want)
		})
	}
}
