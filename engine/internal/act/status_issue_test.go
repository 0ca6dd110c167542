package act_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const statusLabel = "klaud-status"

func statusMarker() string { return testkit.Must(record.Encode("status", struct{}{})) }

func (w *world) keepStatus(text string) (status.Issue, error) {
	return w.actor.KeepStatusIssue(w.t.Context(), statusLabel, "Status", text)
}

// wantStatus keeps the issue, and checks the result and how many writes it took.
func (w *world) wantStatus(text, result string, writes int) status.Issue {
	w.t.Helper()
	before := len(w.Calls())
	kept, err := w.keepStatus(text)
	testkit.NoError(w.t, err)
	for _, call := range w.Calls()[before:] {
		if call.Method != http.MethodGet {
			writes--
		}
	}
	testkit.Equal(w.t, "the result, and the writes that are missing", fmt.Sprint(kept.Result, " ", writes), result+" 0")
	return kept
}

func (w *world) issues() (states []string) {
	for _, issue := range w.Issues() {
		states = append(states, issue.Author+" "+issue.State+" "+record.Visible(issue.Body))
	}
	return states
}

func TestTheStatusIssueConverges(t *testing.T) {
	inWorld(t, func(w *world) {
		w.wantStatus("one", status.Created, 1)
		w.wantStatus("one", status.Unchanged, 0)
		kept := w.wantStatus("two", status.Updated, 1)
		w.As(githubtest.Maintainer).CloseIssue(kept.Number)
		w.wantStatus("two", status.Reopened, 1)
		testkit.Equal(t, "issues", w.issues(), []string{"Klaud-Cold open two"})
	})
}

func TestOnlyTheBotsOwnStatusIssueIsEdited(t *testing.T) {
	inWorld(t, func(w *world) {
		w.As(githubtest.Visitor).OpenIssue("Status", statusMarker()+"a copy", statusLabel)
		w.As(githubtest.Bot).OpenIssue("Status", "another matter", statusLabel)
		w.As(githubtest.Maintainer).Describe(w.snapshot.Pull.Number, "", statusMarker())
		w.wantStatus("ours", status.Created, 1)
		testkit.Equal(t, "issues", w.issues(), []string{"visitor open a copy", "Klaud-Cold open another matter", "Klaud-Cold open ours"})
	})
}

func TestACreationWhoseAnswerIsLostIsNotRepeated(t *testing.T) {
	inWorld(t, func(w *world) {
		w.Intercept(func(call githubsim.Call) githubsim.Fault {
			if call.Method == http.MethodPost {
				return githubsim.DropAfter
			}
			return githubsim.NoFault
		})
		if _, err := w.keepStatus("one"); err == nil {
			t.Error("the lost answer was not reported")
		}
		w.wantStatus("one", status.Unchanged, 0)
	})
}

func TestARivalGetsToCreateTheStatusIssueAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		testkit.NoError(t, w.actor.Hold(t.Context(), "status", func(context.Context, *lease.Lease) error {
			w.wantStatus("ours", status.Busy, 0)
			return nil
		}))
		// This rival has finished between our first look and our lease.
		looks := 0
		w.Intercept(func(githubsim.Call) githubsim.Fault {
			if looks++; looks == 3 {
				w.As(githubtest.Bot).OpenIssue("Status", statusMarker()+"theirs")
			}
			return githubsim.NoFault
		})
		w.wantStatus("ours", status.Updated, 1)
		testkit.Equal(t, "issues", w.issues(), []string{"Klaud-Cold open ours"})
	})
}

func TestADuplicateStatusIssueIsClosedForGood(t *testing.T) {
	inWorld(t, func(w *world) {
		first := w.As(githubtest.Bot).OpenIssue("Status", statusMarker()+"one", statusLabel)
		w.As(githubtest.Bot).OpenIssue("Status", statusMarker()+"one", statusLabel)
		w.wantStatus("one", status.Unchanged, 1)
		w.As(githubtest.Maintainer).CloseIssue(first)
		w.wantStatus("one", status.Reopened, 1)
		testkit.Contains(t, w.issues()[1], fmt.Sprintf("closed The status is kept in #%d.", first))
	})
}
