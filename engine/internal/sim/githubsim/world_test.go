package githubsim_test

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	changelog  = "perf-changelog.yaml"
	sweepLabel = "full-sweep-fail-fast"
)

// world has one draft pull request, number 1, which changes the changelog on the branch "topic".
type world struct {
	*githubtest.Server

	bot                *githubapi.Writer
	author, maintainer githubsim.Person
	main, head         string
}

func newWorld(tb testing.TB, options githubsim.Options) world {
	tb.Helper()
	server := githubtest.New(tb, options)
	w := world{Server: server, bot: server.Client(githubtest.Bot), author: server.As(githubtest.Contributor), maintainer: server.As(githubtest.Maintainer)}
	w.main = w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{changelog: "old\n"}})
	w.head = w.author.Push(githubsim.Commit{Branch: "topic", Message: "Add an entry", Files: map[string]string{changelog: "old\nours\n"}})
	w.author.Open(githubapi.NewPull{Title: "Bump", Head: "topic", Draft: true})
	return w
}

// runs describes each run as "gpu" or "idle" followed by its attempts' conclusions.
func (w world) runs() [][]string {
	runs := [][]string{}
	for _, r := range w.State().Runs {
		kind := "idle"
		if r.Benchmarks {
			kind = "gpu"
		}
		runs = append(runs, append([]string{kind}, r.Conclusions...))
	}
	return runs
}

func (w world) settle() {
	for w.AdvanceToNext() {
	}
}
