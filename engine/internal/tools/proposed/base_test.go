package proposed

import (
	"fmt"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
)

const (
	settingsFile = ".klaud-policy/settings.yaml"
	author       = "contributor <c@example.com>"
)

func settings(text string) tree.Files { return tree.Files{settingsFile: []byte(text)} }

// judge commits a history, branches a change off the commit that is behind some from its tip, and reviews it.
// The change deletes the files that it gives no data.
func judge(t *testing.T, history []tree.Files, behind int, proposal tree.Files) (found []report.Finding, commits []string, err error) {
	t.Helper()
	repo := testkit.Must(gitrepo.Init(t.Context(), t.TempDir()))
	defer repo.Close()
	commit := func(files tree.Files, parents []string) string {
		return testkit.Must(repo.CreateCommit(t.Context(), gitrepo.NewCommit{Parents: parents, Files: files, Author: author, Message: "Edit"}))
	}
	for _, files := range history {
		commits = append(commits, commit(files, commits[max(0, len(commits)-1):]))
	}
	tip := len(commits) - 1
	c := change.Commits{Repo: repo, Base: commits[tip], Head: commit(proposal, []string{commits[tip-behind]})}
	for _, data := range proposal {
		if data == nil { // A commit without parents has only the files that it is given.
			files := tree.Files{}
			for _, name := range testkit.Must(repo.Tree(c.Head).List(".")) {
				if data, given := proposal[name]; !given || data != nil {
					files[name] = testkit.Must(repo.Tree(c.Head).Read(name))
				}
			}
			remaining := testkit.Must(repo.ReadCommit(commit(files, nil))).Tree
			c.Head = testkit.Must(repo.CreateCommit(t.Context(), gitrepo.NewCommit{Parents: []string{c.Base}, Tree: remaining, Author: author, Message: "Delete"}))
		}
	}
	p, err := InForce(t.Context(), c)
	if err == nil {
		found, err = Review(t.Context(), c, p)
	}
	return found, commits, err
}

func summary(findings []report.Finding) []string {
	var lines []string
	for _, finding := range findings {
		lines = append(lines, fmt.Sprintf("%s %s %d", finding.Rule, finding.Severity, finding.Line))
	}
	slices.Sort(lines)
	return lines
}

func TestAToleratedMistakeBlocksOnlyTheChangeThatMakesIt(t *testing.T) {
	const badGlob, runners = "configs: {validators: [\"[a\"]}\n", "repository: {runners: r.yaml}\n"
	note, withRunners := tree.Files{"NOTES": []byte("a")}, tree.Files{settingsFile: []byte(runners), "r.yaml": []byte("{}")}
	for name, c := range map[string]struct {
		history  []tree.Files
		behind   int
		proposal tree.Files
		want     []string
	}{
		"a bystander": {history: []tree.Files{settings(badGlob + runners)}, proposal: note, want: []string{"policy/inherited warning 1", "policy/inherited warning 2"}},
		"one moved down, one added": {
			history: []tree.Files{settings(badGlob)}, proposal: settings(runners + badGlob),
			want: []string{"policy/inherited warning 2", "policy/load error 1"},
		},
		"the file is deleted":     {history: []tree.Files{withRunners}, proposal: tree.Files{"r.yaml": nil}, want: []string{"policy/load error 1"}},
		"the file is added":       {history: []tree.Files{settings(runners)}, proposal: tree.Files{"r.yaml": []byte("{}")}},
		"the change is behind it": {history: []tree.Files{note, withRunners}, behind: 1, proposal: tree.Files{"NOTES": []byte("b")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found, _, err := judge(t, c.history, c.behind, c.proposal)
			testkit.Is(t, err, nil)
			testkit.Equal(t, "findings", summary(found), c.want)
		})
	}
}

func TestABrokenOverlayCanOnlyBeFixed(t *testing.T) {
	note, fix := tree.Files{"NOTES": []byte("a")}, settings("custom: {a: 2}")
	history := []tree.Files{settings("custom: {a: 1}"), note, settings("costum: {}"), settings("costum: {a: 1}")}
	found, commits, err := judge(t, history, 0, fix)
	testkit.Is(t, err, nil)
	testkit.Equal(t, "findings", summary(found), []string{"policy/base notice 0"})
	testkit.Contains(t, found[0].Message, commits[1], settingsFile+":1:1")

	found, _, err = judge(t, history[2:], 0, tree.Files{settingsFile: nil})
	testkit.Is(t, err, nil)
	testkit.Contains(t, found[0].Message, "built-in policy")

	for _, proposal := range []tree.Files{
		note, settings("\ncostum: {a: 2}"), {".klaud-policy/README.md": []byte("a")}, {settingsFile: fix[settingsFile], "NOTES": []byte("b")},
	} {
		_, _, err := judge(t, history, 0, proposal)
		testkit.Contains(t, fmt.Sprint(err), settingsFile+":1:1", "changes only .klaud-policy/")
	}
}

func TestAnOverlayThatLoadsButFailsCanBeFixed(t *testing.T) {
	const rule = ".klaud-policy/mine.rego"
	project := tree.Files{"configs/nvidia-master.yaml": []byte("{}"), "perf-changelog.yaml": []byte("[]")}
	for file, text := range map[string]string{
		rule:         "package klaud.rules.team.mine\nfindings contains \"x\" if to_number(input.files[0].path)",
		settingsFile: "repository: {masters: [configs/nvidia.yaml]}",
	} {
		found, _, err := judge(t, []tree.Files{project, {file: []byte(text)}}, 0, tree.Files{file: nil})
		testkit.Is(t, err, nil)
		testkit.Equal(t, file, summary(found), []string{"policy/base notice 0"})
	}
}
