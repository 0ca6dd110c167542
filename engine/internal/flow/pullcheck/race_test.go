package pullcheck_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func (w *world) callsOfAReport() []githubsim.Call {
	before := len(w.Calls())
	testkit.Equal(w.t, "error", w.reportError(w.t.Context()), nil)
	return w.Calls()[before:]
}

// before makes something happen just before the nth call from now, and decides the faults from there on.
func (w *world) before(n int, happen func(), then func(githubsim.Call) githubsim.Fault) {
	n += len(w.Calls())
	w.Intercept(func(c githubsim.Call) githubsim.Fault {
		if c.N < n {
			return githubsim.NoFault
		}
		w.Intercept(nil)
		happen()
		if w.Intercept(then); then == nil {
			return githubsim.NoFault
		}
		return then(c)
	})
}

func readsFail(c githubsim.Call) githubsim.Fault {
	if c.Method == http.MethodGet {
		return githubsim.FailBefore
	}
	return githubsim.NoFault
}

func TestASlowRunNeverLeavesItsOlderVerdict(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	for n := range w.callsOfAReport() {
		for _, c := range [][3]string{{goodTitle, "English only", "failure"}, {"English only", goodTitle, "success"}} {
			w.author.Describe(1, c[0], "")
			w.before(n+1, func() {
				w.author.Describe(1, c[1], "")
				testkit.Equal(t, "the newer run", w.reportError(t.Context()), nil)
			}, nil)
			testkit.Equal(t, "the slow run", w.reportError(t.Context()), nil)
			testkit.Equal(t, fmt.Sprint("status when overtaken at call ", n+1), w.state(head), c[2])
		}
	}
}

func TestAStaleVerdictIsNotEvenWritten(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	old := w.openBump()
	w.before(3, func() { w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{changelog: "[]\n"}}) }, nil)
	testkit.Equal(t, "error", w.reportError(t.Context()), nil)
	testkit.Equal(t, "the old head", w.states(old), []string{"pending"})
	testkit.Equal(t, "the new head", w.states(w.head()), []string{"pending", "failure"})
}

func TestACommentThatChangesMeanwhileIsSeen(t *testing.T) {
	for _, others := range []int{0, 150} {
		t.Run(fmt.Sprint(others), func(t *testing.T) {
			w := newWorld(t, githubsim.Options{Terse: true})
			head := w.openBadTitle()
			w.expect("failure")
			for _, withdraw := range []func(id int64){
				func(id int64) { w.maintainer.EditComment(id, "No.") },
				func(id int64) { testkit.NoError(t, w.Client(githubtest.Maintainer).DeleteComment(t.Context(), id)) },
			} {
				id := w.maintainer.Comment(1, waiveTitle)
				w.chat(others)
				calls := w.callsOfAReport()
				testkit.Equal(t, "while waived", w.state(head), "success")
				verdict := 2 + slices.IndexFunc(calls[2:], func(c githubsim.Call) bool { return c.Method == http.MethodPost }) + 1
				w.before(verdict, func() { withdraw(id) }, nil)
				earlier := len(w.states(head))
				w.callsOfAReport()
				testkit.Equal(t, "statuses", w.states(head)[earlier:], []string{"pending", "success", "pending", "failure"})
			}
		})
	}
}

func TestASlowRunsErrorLeavesANewerVerdict(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	w.before(3, func() { testkit.Equal(t, "the newer run", w.reportError(t.Context()), nil) }, func(c githubsim.Call) githubsim.Fault {
		if c.Path == "/commits/"+head+"/statuses" {
			return githubsim.NoFault
		}
		return readsFail(c)
	})
	testkit.Equal(t, "the slow run failed", w.reportError(t.Context()) != nil, true)
	testkit.Equal(t, "status", w.state(head), "success")
}

func TestAnOutageAtAnyCallReplacesAnOlderPass(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	w.sweep(w.slower(14))
	w.maintainer.Comment(1, "/klaud waive results/* a known trade")
	calls := w.callsOfAReport()
	for n, call := range calls {
		w.Intercept(nil)
		testkit.Must(w.Client(githubsim.WorkflowAccount).SetStatus(t.Context(), head, githubapi.Status{Context: "klaud-policy", State: "success"}))
		w.before(n+1, func() {}, readsFail)
		testkit.Equal(t, "failed", w.reportError(t.Context()) != nil, true)
		testkit.Equal(t, "status after an outage from "+call.Path, w.state(head), "error")
	}
	t.Logf("%d calls", len(calls))
}

func TestAStatusWhoseAnswerWasLostIsSetAgain(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	calls := w.callsOfAReport()
	verdict := 2 + slices.IndexFunc(calls[2:], func(c githubsim.Call) bool { return c.Method == http.MethodPost }) + 1
	for _, fault := range []githubsim.Fault{githubsim.FailBefore, githubsim.DropAfter} {
		w.FailCall(verdict, fault)
		testkit.Equal(t, "error", w.reportError(t.Context()), nil)
		testkit.Equal(t, "status", w.state(head), "success")
	}
}

func TestAnInterruptedRunSaysSo(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w.before(3, cancel, nil)
	testkit.Equal(t, "failed", w.reportError(ctx) != nil, true)
	testkit.Equal(t, "statuses", w.states(head), []string{"pending", "error"})
}

func TestAPullRequestThatKeepsChangingDoesNotPass(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	w.Intercept(func(c githubsim.Call) githubsim.Fault {
		w.author.Describe(1, fmt.Sprint(c.N, " ", goodTitle), "")
		return githubsim.NoFault
	})
	testkit.Contains(t, fmt.Sprint(w.reportError(t.Context())), "kept changing")
	testkit.Equal(t, "statuses", w.states(head), []string{"pending", "error"})
}
