package pullcheck_test

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

func TestAStackedPullRequestIsJudgedAgainstItsOpenParent(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"README.md": "Holds the number 1."}})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})

	bump := w.bumpFiles()
	bump[changelog] = w.read("main", changelog) + entry(key, "2")
	parentHead := w.author.Push(githubsim.Commit{Branch: "parent", Files: bump})
	parent := w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "parent"})

	points := w.replaced("parent", master, "conc-end: 48, srt-recipe: 8k1k.yaml }", "conc-end: 48, srt-recipe: 8k1k.yaml }\n      - { tp: 8, conc-list: [96], srt-recipe: 8k1k.yaml }")
	points[changelog] = bump[changelog] + entry(key, "1") + "  append-only: true\n"
	w.author.Push(githubsim.Commit{Branch: "topic", Parent: parentHead, Files: points})
	w.settle()
	w.expect("success", "no warning changelog/single-entry")
	testkit.Equal(t, "the base", testkit.Must(w.report(t.Context())).Commits.Base, report.Revision{Name: "#2", SHA: parentHead})

	w.author.Close(parent)
	w.expect("failure", "error check/stacked")
}
