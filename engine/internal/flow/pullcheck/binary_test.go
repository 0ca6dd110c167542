package pullcheck_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

var binary string

func TestMain(m *testing.M) {
	dir := testkit.Must(os.MkdirTemp("", "klaud-policy"))
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "klaud-policy")
	build := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-w", "-o", binary, testkit.Path("cmd/klaud-policy"))
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	m.Run()
}

type exit struct {
	status         int
	stdout, stderr string
}

// run runs `klaud-policy check` in the clone with a workflow's token. Arguments like A=B set variables.
func (w *world) run(args ...string) exit {
	w.t.Helper()
	dashboard := httptest.NewServer(w.dashboard)
	defer dashboard.Close()
	cmd := exec.CommandContext(w.t.Context(), binary, "check")
	cmd.Dir = w.clone
	cmd.Env = append(w.Env(githubsim.WorkflowAccount), "PATH="+os.Getenv("PATH"), "KLAUD_DASHBOARD_URL="+dashboard.URL+dashboardsim.APIPath)
	for _, arg := range args {
		if name, _, ok := strings.Cut(arg, "="); ok && name == strings.ToUpper(name) {
			cmd.Env = append(cmd.Env, arg)
		} else {
			cmd.Args = append(cmd.Args, arg)
		}
	}
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		w.t.Fatal(err)
	}
	return exit{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (e exit) findings(t *testing.T) []report.Finding {
	t.Helper()
	var r report.Result
	if err := json.Unmarshal([]byte(e.stdout), &r); err != nil {
		t.Fatalf("exit %d: %v\n%s%s", e.status, err, e.stdout, e.stderr)
	}
	return r.Findings
}

// rules names each rule once, as "error rule" or "waived rule".
func (e exit) rules(t *testing.T) []string {
	t.Helper()
	var rules []string
	for _, finding := range e.findings(t) {
		if finding.Waiver != nil {
			finding.Severity = "waived"
		}
		rules = append(rules, string(finding.Severity)+" "+finding.Rule)
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// expect checks pull request 1, and demands its status and that some findings are there or, after "no ", are not.
func (w *world) expect(state string, findings ...string) exit {
	w.t.Helper()
	result := w.run("--pr=1", "--status", "--format=json")
	rules := result.rules(w.t)
	for _, want := range findings {
		if name, absent := strings.CutPrefix(want, "no "); slices.Contains(rules, name) == absent {
			w.t.Errorf("want %q among %q", want, rules)
		}
	}
	if got := w.state(w.head()); got != state {
		w.t.Errorf("the status is %s, want %s: %s%s", got, state, result.stdout, result.stderr)
	}
	if want, decided := map[string]int{"success": 0, "failure": 1}[state]; decided {
		testkit.Equal(w.t, "exit status", result.status, want)
	}
	return result
}

// expectError checks pull request 1, and demands that it cannot be evaluated for a reason.
func (w *world) expectError(reason string, args ...string) {
	w.t.Helper()
	result := w.run(append(args, "--pr=1", "--status")...)
	testkit.Equal(w.t, "exit status", result.status, 3)
	testkit.Equal(w.t, "status", w.state(w.head()), "error")
	testkit.Equal(w.t, "output", result.stdout, "")
	testkit.Contains(w.t, result.stderr, reason)
}
