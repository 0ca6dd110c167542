package decide_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// withLog returns the example of a retry, saved and read again, with one failed job that printed log.
func withLog(t *testing.T, log string) snapshot.Snapshot {
	t.Helper()
	p := policy.Builtin()
	s := testkit.Must(snapshot.Read(p, "example", testkit.Must(os.ReadFile(testkit.Path("examples/snapshots/infra-retry.yaml")))))
	matches := testkit.Must(testkit.Must(classify.Load(p)).Scan(t.Context(), classify.JobLog, "", strings.NewReader(log)))
	s.Runs[0].Jobs = s.Runs[0].Jobs[:4]
	s.Runs[0].Jobs[3].Failure = &snapshot.Failure{Class: "infra", Matches: matches}
	return testkit.Must(snapshot.Read(p, "saved", testkit.Must(json.Marshal(s))))
}

func TestEachDecisionPicksTheCauseAnew(t *testing.T) {
	s := withLog(t, "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n")
	testkit.Equal(t, "action", testkit.Must(decide.Saved(t.Context(), policy.Builtin(), s)).Action, "repair")

	builtin := string(testkit.Must(os.ReadFile(testkit.Path("policy/classify/classify.rego"))))
	edited := strings.Replace(builtin, "result := cause(input.matches)", `result := object.union(cause(input.matches), {"class": "readiness"})`, 1)
	p := testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/classify/classify.rego": []byte(edited)})))
	testkit.Equal(t, "action", testkit.Must(decide.Saved(t.Context(), p, s)).Action, "stop")
	testkit.Equal(t, "class", s.Runs[0].Jobs[3].Failure.Class, "infra")
}

func TestAGuessIsQuotedWithItsFrameAndAsAGuess(t *testing.T) {
	s := withLog(t, `Traceback (most recent call last):
  File "/opt/engine/scheduler.py", line 88, in finish_transfer
    assert request in self.requests
AssertionError
##[error]Process completed with exit code 1.
`)
	cause := testkit.Must(decide.Decide(t.Context(), policy.Builtin(), s)).Cause
	testkit.Equal(t, "class", cause.Class, "unknown")
	testkit.Contains(t, cause.Failure.Excerpt, "finish_transfer")
	testkit.Contains(t, cause.Failure.Excerpt, "Not confident: this may be incompatible")
}
