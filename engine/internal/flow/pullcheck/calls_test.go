package pullcheck_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// maxCalls keeps a busy hour within the 1,000 calls that a workflow's token has.
const maxCalls = 25

func (w *world) apiCalls() int {
	return len(slices.DeleteFunc(w.Calls(), func(call githubsim.Call) bool { return call.Download }))
}

// withLogs adds jobs that upload only their logs.
func withLogs(outcome githubsim.Outcome, jobs int) githubsim.Outcome {
	var others []githubsim.Job
	for i := range jobs {
		others = append(others, githubsim.Job{Name: fmt.Sprint("agentic / c", i), Artifacts: []githubsim.Artifact{{Name: fmt.Sprint("server_logs_", i)}}})
	}
	outcome.Jobs = append(others, outcome.Jobs...)
	return outcome
}

func TestCallsDoNotGrowWithTheSweep(t *testing.T) {
	for _, jobs := range []int{0, 200, 2000} {
		t.Run(fmt.Sprint(jobs), func(t *testing.T) {
			w := newWorld(t, githubsim.Options{Terse: true})
			w.requireSignOff()
			w.openBump()
			w.maintainer.Comment(1, fmt.Sprint("/use ", w.sweep(withLogs(w.slower(14), jobs))))
			w.author.Review(1, "COMMENTED", signedForm)
			w.maintainer.Review(1, "APPROVED", signedForm)
			w.expect("failure", "error results/curve-throughput", "no warning review/sign-off")
			if t.Log(w.apiCalls(), "calls"); w.apiCalls() > maxCalls {
				t.Errorf("the check made %d calls: %v", w.apiCalls(), w.Calls())
			}
		})
	}
}

func TestALargeSweepsStaleAggregateIsNotTrusted(t *testing.T) {
	w := newWorld(t, githubsim.Options{Terse: true})
	w.openBump()
	first := withLogs(w.slower(0), 200)
	first.Jobs = append(first.Jobs, githubsim.Job{Name: "flaky", Conclusion: "failure"})
	run := w.sweep(first)

	// The rerun uploads its job's own results, which are worse, and no aggregate.
	w.next = w.slower(14)
	w.next.Jobs[0].Name = "flaky"
	w.next.Jobs[0].Artifacts = []githubsim.Artifact{{Name: "bmk_flaky", Files: w.next.Jobs[0].Artifacts[0].Files}}
	w.maintainer.RerunFailed(run)
	w.settle()
	w.expect("failure", "error results/curve-throughput")
}
