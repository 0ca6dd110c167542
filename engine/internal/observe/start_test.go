package observe

import (
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestNoCandidateStartsOnTheLastCalls(t *testing.T) {
	github := githubtest.New(t, githubsim.Options{HourlyLimit: 8})
	api := github.Client(githubtest.Bot).Reader
	start := &Start{Observer: observerOf(t, github, api)}
	testkit.Is(t, start.ReadAccount(t.Context()), nil)
	for range 6 {
		testkit.Must(api.Viewer(t.Context()))
	}
	testkit.Is(t, start.ReadAccount(t.Context()), ErrFewCallsLeft)
}
