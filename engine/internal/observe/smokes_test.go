package observe

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestAnOldCandidateStaysObservable(t *testing.T) {
	github := githubtest.New(t, githubsim.Options{Terse: true})
	github.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Begin"})
	// Checking a thousand terse runs against GitHub's description would fail, and take long.
	api := testkit.Must(githubapi.NewWriter(github.Server.Config(githubtest.Bot)))
	o := observerOf(t, github, api.Reader)
	opened, head := github.Now(), strings.Repeat("a", 40)
	dispatch := func(name string) int64 {
		defer github.Advance(10 * time.Minute)
		return testkit.Must(api.Dispatch(t.Context(), githubsim.SmokeWorkflow, "main", map[string]string{"test-name": name}))
	}
	ours := dispatch("klaud-policy-old-" + head)
	for range 1050 {
		dispatch("another")
	}
	for name, c := range map[string]struct {
		upstream bool
		recorded time.Time
		reports  []snapshot.AttemptStatus
		calls    int
	}{
		"by its record":                  {false, opened, nil, 2},
		"by its comment":                 {false, opened.Add(-time.Hour * 24), []snapshot.AttemptStatus{{Run: ours}, {Run: ours}, {Run: 1}}, 4},
		"with a record of another clock": {false, opened.Add(-time.Hour * 24), nil, 13},
		"upstream's, which has none":     {true, time.Time{}, nil, 12},
	} {
		seen := &Observation{Pull: githubapi.Pull{CreatedAt: opened, Open: true}}
		seen.Snapshot.Candidate = &snapshot.Candidate{ID: "old", Upstream: c.upstream}
		seen.Snapshot.Records = []snapshot.Record{{Action: "smoke", Head: head, Time: c.recorded}}
		seen.Snapshot.Reports = c.reports
		before := len(github.Calls())
		runs := testkit.Must(o.listSmokes(t.Context(), seen))
		testkit.Equal(t, name, slices.ContainsFunc(runs, func(run githubapi.Run) bool { return run.ID == ours }), true)
		testkit.Equal(t, name+": calls", len(github.Calls())-before, c.calls)
	}
}
