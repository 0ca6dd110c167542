package hubsim_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim/hubtest"
)

const (
	changelog  = "perf-changelog.yaml"
	sweepLabel = "full-sweep-fail-fast"
)

// world has one draft pull request, number 1, which changes the changelog on the branch "topic".
type world struct {
	*hubtest.Server

	bot                *hub.Writer
	author, maintainer hubsim.Person
	main, head         string
}

func newWorld(tb testing.TB, options hubsim.Options) world {
	tb.Helper()
	server := hubtest.New(tb, options)
	w := world{Server: server, bot: server.Client(hubtest.Bot), author: server.As(hubtest.Contributor), maintainer: server.As(hubtest.Maintainer)}
	w.main = w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{changelog: "old\n"}})
	w.head = w.author.Push(hubsim.Commit{Branch: "topic", Message: "Add an entry", Files: map[string]string{changelog: "old\nours\n"}})
	w.author.Open(hub.NewPull{Title: "Bump", Head: "topic", Draft: true})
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}
