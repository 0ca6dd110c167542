package githubsim_test

import (
	"errors"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

var faults = map[githubsim.Fault]struct {
	kind   error
	landed int
}{
	githubsim.FailBefore:     {githubapi.ErrOutcomeUnknown, 0},
	githubsim.FailAfter:      {githubapi.ErrOutcomeUnknown, 1},
	githubsim.DropBefore:     {githubapi.ErrOutcomeUnknown, 0},
	githubsim.DropAfter:      {githubapi.ErrOutcomeUnknown, 1},
	githubsim.Refuse:         {githubapi.ErrRefused, 0},
	githubsim.PrimaryLimit:   {githubapi.ErrRateLimited, 0},
	githubsim.SecondaryLimit: {githubapi.ErrRateLimited, 0},
}

func TestAFailedWriteIsOfExactlyOneKindOverASocketToo(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	url, stop, err := w.Listen(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	overSocket := w.Config(githubtest.Bot)
	overSocket.APIURL, overSocket.Transport = url, nil
	for _, client := range []*githubapi.Writer{w.bot, testkit.Must(githubapi.NewWriter(overSocket))} {
		for fault, want := range faults {
			before := len(w.runs())
			w.FailCall(1, fault)
			_, err := client.Dispatch(t.Context(), githubsim.SmokeWorkflow, "main", nil)
			for _, kind := range []error{githubapi.ErrOutcomeUnknown, githubapi.ErrRefused, githubapi.ErrRateLimited, githubapi.ErrUnobserved} {
				if errors.Is(err, kind) != errors.Is(want.kind, kind) {
					t.Errorf("fault %d gave %v, want only %v", fault, err, want.kind)
				}
			}
			testkit.Equal(t, "runs started", len(w.runs())-before, want.landed)
		}
	}
}

func TestAReadOutlastsOneFaultButNotAnOutage(t *testing.T) {
	w := newWorld(t, githubsim.Options{MaxPage: 1})
	w.author.Comment(1, "one")
	w.author.Comment(1, "two")
	for fault := range faults {
		if w.FailCall(2, fault); fault != githubsim.Refuse {
			testkit.Equal(t, "comments", len(testkit.Must(w.bot.Comments(t.Context(), 1))), 2)
		}
		firstPage := len(w.Calls()) + 1
		w.Intercept(func(c githubsim.Call) githubsim.Fault {
			if c.N == firstPage {
				return githubsim.NoFault
			}
			return fault
		})
		comments, err := w.bot.Comments(t.Context(), 1)
		testkit.Is(t, err, githubapi.ErrUnobserved)
		testkit.Equal(t, "comments from half a list", len(comments), 0)
	}
}

func TestTheHourlyLimitIsWaitedOutOnlyNearItsEnd(t *testing.T) {
	w := newWorld(t, githubsim.Options{HourlyLimit: 1, Start: time.Date(2999, time.May, 1, 0, 0, 0, 0, time.UTC)})
	began := w.Now()
	testkit.Must(w.bot.Pull(t.Context(), 1))
	_, err := w.bot.Pull(t.Context(), 1)
	testkit.Is(t, err, githubapi.ErrRateLimited)
	w.Advance(58 * time.Minute)
	testkit.Must(w.bot.Pull(t.Context(), 1))
	testkit.Equal(t, "waited until", w.Now().Sub(began), time.Hour+time.Second)
}
