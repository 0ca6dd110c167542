package simulate

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

var examples = testkit.Path("examples")

var (
	currentTree = tree.Dir(examples + "/repo")
	rootTree    = tree.Dir("testdata/root")
	agentic     = "dsv4-fp4-b200-vllm-agentic"
	disagg      = "qwen3.5-fp8-gb300-dynamo-sglang-agentic"
)

// script builds a scenario from words such as "pass infra+close regress". A word that is no result is the class of a failure.
func script(key, runs string, afterPause ...string) Scenario {
	s := Scenario{Key: key, Image: "example/engine:v2", AfterPause: afterPause}
	for word := range strings.FieldsSeq(runs) {
		parts := strings.Split(word, "+")
		attempt := Attempt{Result: parts[0], Meanwhile: parts[1:], Percent: 14}
		if !slices.Contains([]string{"pass", "regress", "preempt", "starve"}, parts[0]) {
			attempt.Result, attempt.Class = "fail", parts[0]
		}
		s.Runs = append(s.Runs, attempt)
	}
	return s
}

func (r Result) summary() string {
	return fmt.Sprintf("%s %d/%d/%d: %s", r.Outcome, r.Repairs, r.Retries, r.GPURuns, strings.Join(r.Actions, " "))
}

func overlay(tb testing.TB, settings string) *policy.Policy {
	tb.Helper()
	return testkit.Must(policy.Load(policy.In(tree.Files{".klaud-policy/settings.yaml": []byte(settings)})))
}

// build returns a world that needs no socket. The tree and the policy default to the example and the built-in one.
func build(tb testing.TB, options Options) *world {
	tb.Helper()
	if options.Tree == nil {
		options.Tree = currentTree
	}
	if options.Policy == nil {
		options.Policy = policy.Builtin()
	}
	w := testkit.Must(newWorld(tb.Context(), options))
	tb.Cleanup(w.close)
	return w
}

func (w *world) finish(tb testing.TB) Result {
	tb.Helper()
	testkit.NoError(tb, w.play(tb.Context()))
	return testkit.Must(w.conclude())
}

func exampleScenarios(tb testing.TB) map[string]Scenario {
	tb.Helper()
	scenarios := map[string]Scenario{}
	for _, name := range testkit.Must(filepath.Glob(examples + "/scenarios/*.yaml")) {
		scenarios[filepath.Base(name)] = testkit.Must(Load(policy.Builtin(), filepath.ToSlash(name), os.ReadFile))
	}
	if len(scenarios) == 0 {
		tb.Fatal("there are no example scenarios")
	}
	return scenarios
}

// skipIfShort leaves a test to `make test-all`. A lifecycle takes most of a second.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many lifecycles")
	}
}
