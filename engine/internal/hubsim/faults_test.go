package hubsim_test

import (
	"errors"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim/hubtest"
)

var faults = map[hubsim.Fault]struct {
	kind   error
	landed int
}{
	hubsim.FailBefore:     {hub.ErrOutcomeUnknown, 0},
	hubsim.FailAfter:      {hub.ErrOutcomeUnknown, 1},
	hubsim.DropBefore:     {hub.ErrOutcomeUnknown, 0},
	hubsim.DropAfter:      {hub.ErrOutcomeUnknown, 1},
	hubsim.Refuse:         {hub.ErrRefused, 0},
	hubsim.PrimaryLimit:   {hub.ErrRateLimited, 0},
	hubsim.SecondaryLimit: {hub.ErrRateLimited, 0},
}

func TestAFailedWriteIsOfExactlyOneKindOverASocketToo(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	url, stop, err := w.Listen(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	overSocket := w.Config(hubtest.Bot)
	overSocket.APIURL, overSocket.Transport = url, nil
	for _, client := range []*hub.Writer{w.bot, must(hub.NewWriter(overSocket))} {
		for fault, want := range faults {
			before := len(w.runs())
			w.FailCall(1, fault)
			_, err := client.Dispatch(t.Context(), hubsim.SmokeWorkflow, "main", nil)
			for _, kind := range []error{hub.ErrOutcomeUnknown, hub.ErrRefused, hub.ErrRateLimited, hub.ErrUnobserved} {
				if errors.Is(err, kind) != errors.Is(want.kind, kind) {
					t.Errorf("fault %d gave %v, want only %v", fault, err, want.kind)
				}
			}
			equal(t, "runs started", len(w.runs())-before, want.landed)
		}
	}
}

func TestAReadOutlastsOneFaultButNotAnOutage(t *testing.T) {
	w := newWorld(t, hubsim.Options{MaxPage: 1})
	w.author.Comment(1, "one")
	w.author.Comment(1, "two")
	for fault := range faults {
		if w.FailCall(2, fault); fault != hubsim.Refuse {
			equal(t, "comments", len(must(w.bot.Comments(t.Context(), 1))), 2)
		}
		firstPage := len(w.Calls()) + 1
		w.Intercept(func(c hubsim.Call) hubsim.Fault {
			if c.N == firstPage {
				return hubsim.NoFault
			}
			return fault
		})
		comments, err := w.bot.Comments(t.Context(), 1)
		is(t, err, hub.ErrUnobserved)
		equal(t, "comments from half a list", len(comments), 0)
	}
}

func TestTheHourlyLimitIsWaitedOutOnlyNearItsEnd(t *testing.T) {
	w := newWorld(t, hubsim.Options{HourlyLimit: 1, Start: time.Date(2999, time.May, 1, 0, 0, 0, 0, time.UTC)})
	began := w.Now()
	must(w.bot.Pull(t.Context(), 1))
	_, err := w.bot.Pull(t.Context(), 1)
	is(t, err, hub.ErrRateLimited)
	w.Advance(58 * time.Minute)
	must(w.bot.Pull(t.Context(), 1))
	equal(t, "waited until", w.Now().Sub(began), time.Hour+time.Second)
}
