package check

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// history returns a repository, and a function that commits files to it.
func history(t *testing.T) (*gitrepo.Repo, func(message string, files tree.Files, parents ...string) string) {
	repo := testkit.Must(gitrepo.Init(t.Context(), t.TempDir()))
	t.Cleanup(repo.Close)
	return repo, func(message string, files tree.Files, parents ...string) string {
		return testkit.Must(repo.CreateCommit(t.Context(), gitrepo.NewCommit{
			Parents: parents, Files: files, Author: "a <a@example.com>", Time: time.Unix(1, 0), Message: message,
		}))
	}
}

func TestARevertedCommitStandsForItsEntries(t *testing.T) {
	repo, commit := history(t)
	first := commit("Start", smallTree())
	second := commit("Bump", smallTree(swap(amd, ":v1", ":v2"), add(log, "\n"+smallEntry("red", "2"))), first)
	for message, want := range map[string]string{
		"Revert it\n\nThis reverts commit " + second + ".": "",
		"Revert it\n\nThis reverts commit " + first + ".":  "changelog/history error, changelog/missing-entry error",
	} {
		commits := change.Commits{Repo: repo, Base: second, Head: commit(message, smallTree(), second)}
		outcome := testkit.Must(Run(t.Context(), commits, policy.Builtin()))
		testkit.Equal(t, message, ruleNames(outcome.Findings), want)
		testkit.Equal(t, "commits", outcome.Input.Commits, []change.Commit{{SHA: commits.Head, Message: message}})
	}
}

func TestAStackedChangeIsJudgedAgainstItsParent(t *testing.T) {
	const refused = "changelog/append-only error, changelog/append-only error, changelog/pr-link error, check/stacked error"
	repo, commit := history(t)
	curve := smallTree(add(nvidia, smallConfig("lime")), add(log, "\n"+smallEntry("lime", "2")))
	points := edited(curve, add(nvidia, "      - {tp: 4, conc-list: [4]}\n"))
	entry := add(log, "\n"+smallEntry("lime", "3")+"  append-only: true\n")
	whole := edited(points, entry)

	main := commit("Start", smallTree())
	parent := commit("Add a curve", curve, main)
	child := commit("Add the entry", whole, commit("Add points", points, parent))
	typo := swap(amd, "tp: 8", "tp: x")
	badParent := commit("Typo", edited(curve, typo), parent)
	laterMain := commit("Note", smallTree(add("NOTES", "x")), main)
	onGitHub := func(answer change.Parent) func(context.Context, int) (change.Parent, error) {
		return func(_ context.Context, number int) (change.Parent, error) {
			testkit.Equal(t, "parent", number, 2)
			return answer, nil
		}
	}
	for name, c := range map[string]struct {
		commits     change.Commits
		fault, want string
	}{
		"offline":                 {change.Commits{Base: main, Head: child}, "", "check/stacked notice"},
		"confirmed":               {change.Commits{Base: main, Head: child, Parent: onGitHub(change.Parent{Open: true, Head: parent})}, "", "check/stacked notice"},
		"no new point":            {change.Commits{Base: main, Head: commit("Entry", edited(curve, entry), parent)}, "", "changelog/append-only error, check/stacked notice"},
		"another config":          {change.Commits{Base: main, Head: commit("More", edited(whole, swap(amd, ":v1", ":v2")), child)}, "", "changelog/append-only error, changelog/missing-entry error, check/stacked notice"},
		"error before the points": {change.Commits{Base: main, Head: commit("Points", edited(whole, typo), badParent)}, "", "check/stacked notice, config/schema error"},
		"squashed":                {change.Commits{Base: main, Head: commit("All", whole, main)}, "not-in-history", refused},
		"main moved":              {change.Commits{Base: laterMain, Head: child}, "behind", refused},
		"closed":                  {change.Commits{Base: main, Head: child, Parent: onGitHub(change.Parent{Head: parent})}, "closed", refused},
		"parent moved on":         {change.Commits{Base: main, Head: child, Parent: onGitHub(change.Parent{Open: true, Head: commit("More", curve, parent)})}, "not-in-history", refused},
	} {
		t.Run(name, func(t *testing.T) {
			c.commits.Repo = repo
			c.commits.Pull = &change.Pull{Number: 3, Author: "dependabot", Labels: []string{"full-sweep-enabled"}}
			outcome := testkit.Must(Run(t.Context(), c.commits, policy.Builtin()))
			testkit.Equal(t, "findings", ruleNames(outcome.Findings), c.want)
			testkit.Equal(t, "fault", outcome.Input.Stack.Fault, c.fault)
			if c.fault == "" && outcome.Compared.Base.SHA != badParent {
				testkit.Equal(t, "base", outcome.Compared.Base.SHA, parent)
			}
		})
	}
}

func TestALostFileCanBeRestored(t *testing.T) {
	repo, commit := history(t)
	emptied := func(files tree.Files) { files[log], files[amd] = []byte{}, []byte("{}\n") }
	main := commit("Empty them", smallTree(emptied), commit("Start", smallTree()))
	for want, files := range map[string]tree.Files{
		"":                              smallTree(),
		"changelog/pr-link error":       smallTree(add(log, "\n"+smallEntry("red", "2"))),
		"changelog/missing-entry error": smallTree(add(amd, smallConfig("ruby"))),
	} {
		pull := &change.Pull{Number: 3, Author: "dependabot", Labels: []string{"full-sweep-enabled"}}
		commits := change.Commits{Repo: repo, Base: main, Head: commit("Restore them", files, main), Pull: pull}
		testkit.Equal(t, "findings", ruleNames(testkit.Must(Run(t.Context(), commits, policy.Builtin())).Findings), want)
	}
}

func TestAChangelogThatUpstreamRefusesCanBeRepaired(t *testing.T) {
	repo, commit := history(t)
	typo, escape := swap(log, "description", "summary"), add(log, "\n"+strings.Replace(smallEntry("red", "2"), "Measure it.", `"Don\'t"`, 1))
	for name, c := range map[string]struct {
		base, head tree.Files
		want       string
	}{
		"Add the final newline": {smallTree(swap(log, "pull/1\n", "pull/1")), smallTree(), ""},
		"Correct a field":       {smallTree(typo), smallTree(), ""},
		"Reword it too":         {smallTree(typo), smallTree(swap(log, "Measure it.", "Other.")), "changelog/history error"},
		"Make another typo":     {smallTree(typo), smallTree(swap(log, "description", "descr")), "changelog/history error"},
		"Revert the bump":       {smallTree(escape, swap(amd, ":v1", ":v2")), smallTree(), "check/unjudged warning"},
	} {
		main := commit("Break it", c.base)
		commits := change.Commits{Repo: repo, Base: main, Head: commit(name, c.head, main)}
		testkit.Equal(t, name, ruleNames(testkit.Must(Run(t.Context(), commits, policy.Builtin())).Findings), c.want)
	}
}
