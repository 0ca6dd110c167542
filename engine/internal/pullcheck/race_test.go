package pullcheck_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

// report checks pull request 1 in this process, where retries wait on the simulated clock.
func (w *world) report(ctx context.Context) error {
	repo := must(gitrepo.Open(w.t.Context(), w.clone))
	defer repo.Close()
	client := must(hub.NewWriter(w.Server.Server.Config(hubsim.WorkflowAccount)))
	_, err := pullcheck.Reporter{Statuses: client, Checker: pullcheck.Checker{
		GitHub: client.Reader, Dashboard: w.dashboard.Config(), Clock: w, Repo: repo, Remote: gitrepo.Remote{URL: w.Dir()},
		PolicyOf:    func(tree.Tree) (*policy.Policy, error) { return policy.Builtin(), nil },
		JudgeChange: check.Run,
	}}.Report(ctx, pullcheck.Subject{Pull: 1, Head: w.head()})
	return err
}

func (w *world) callsOfAReport() []hubsim.Call {
	before := len(w.Calls())
	equal(w.t, "error", w.report(w.t.Context()), nil)
	return w.Calls()[before:]
}

// before makes something happen just before the nth call from now, and decides the faults from there on.
func (w *world) before(n int, happen func(), then func(hubsim.Call) hubsim.Fault) {
	n += len(w.Calls())
	w.Intercept(func(c hubsim.Call) hubsim.Fault {
		if c.N < n {
			return hubsim.NoFault
		}
		w.Intercept(nil)
		happen()
		if w.Intercept(then); then == nil {
			return hubsim.NoFault
		}
		return then(c)
	})
}

func readsFail(c hubsim.Call) hubsim.Fault {
	if c.Method == http.MethodGet {
		return hubsim.FailBefore
	}
	return hubsim.NoFault
}

func TestASlowRunNeverLeavesItsOlderVerdict(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	for n := range w.callsOfAReport() {
		for _, c := range [][3]string{{goodTitle, "English only", "failure"}, {"English only", goodTitle, "success"}} {
			w.author.Describe(1, c[0], "")
			w.before(n+1, func() {
				w.author.Describe(1, c[1], "")
				equal(t, "the newer run", w.report(t.Context()), nil)
			}, nil)
			equal(t, "the slow run", w.report(t.Context()), nil)
			equal(t, fmt.Sprint("status when overtaken at call ", n+1), w.state(head), c[2])
		}
	}
}

func TestAStaleVerdictIsNotEvenWritten(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	old := w.openBump()
	w.before(3, func() { w.author.Push(hubsim.Commit{Branch: "topic", Files: map[string]string{changelog: "[]\n"}}) }, nil)
	equal(t, "error", w.report(t.Context()), nil)
	equal(t, "the old head", w.states(old), []string{"pending"})
	equal(t, "the new head", w.states(w.head()), []string{"pending", "failure"})
}

func TestASlowRunsErrorLeavesANewerVerdict(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	w.before(3, func() { equal(t, "the newer run", w.report(t.Context()), nil) }, func(c hubsim.Call) hubsim.Fault {
		if c.Path == "/commits/"+head+"/statuses" {
			return hubsim.NoFault
		}
		return readsFail(c)
	})
	equal(t, "the slow run failed", w.report(t.Context()) != nil, true)
	equal(t, "status", w.state(head), "success")
}

func TestAnOutageAtAnyCallReplacesAnOlderPass(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	w.sweep(w.slower(14))
	w.maintainer.Comment(1, "/klaud waive results/* a known trade")
	calls := w.callsOfAReport()
	for n, call := range calls {
		w.Intercept(nil)
		must(w.Client(hubsim.WorkflowAccount).SetStatus(t.Context(), head, hub.Status{Context: "klaud-policy", State: "success"}))
		w.before(n+1, func() {}, readsFail)
		equal(t, "failed", w.report(t.Context()) != nil, true)
		equal(t, "status after an outage from "+call.Path, w.state(head), "error")
	}
	t.Logf("%d calls", len(calls))
}

func TestAStatusWhoseAnswerWasLostIsSetAgain(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	calls := w.callsOfAReport()
	verdict := 2 + slices.IndexFunc(calls[2:], func(c hubsim.Call) bool { return c.Method == http.MethodPost }) + 1
	for _, fault := range []hubsim.Fault{hubsim.FailBefore, hubsim.DropAfter} {
		w.FailCall(verdict, fault)
		equal(t, "error", w.report(t.Context()), nil)
		equal(t, "status", w.state(head), "success")
	}
}

func TestAnInterruptedRunSaysSo(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w.before(3, cancel, nil)
	equal(t, "failed", w.report(ctx) != nil, true)
	equal(t, "statuses", w.states(head), []string{"pending", "error"})
}

func TestAPullRequestThatKeepsChangingDoesNotPass(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	w.Intercept(func(c hubsim.Call) hubsim.Fault {
		w.author.Describe(1, fmt.Sprint(c.N, " ", goodTitle), "")
		return hubsim.NoFault
	})
	contains(t, fmt.Sprint(w.report(t.Context())), "kept changing")
	equal(t, "statuses", w.states(head), []string{"pending", "error"})
}
