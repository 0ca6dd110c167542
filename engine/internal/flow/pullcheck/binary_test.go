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
	"sync"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// binary is built when a test first needs it.
var binary = sync.OnceValue(func() string {
	name := filepath.Join(binaryDir, "klaud-policy")
	build := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-w", "-o", name, testkit.Path("cmd/klaud-policy"))
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	return name
})

var binaryDir string

func TestMain(m *testing.M) {
	binaryDir = testkit.Must(os.MkdirTemp("", "klaud-policy"))
	defer func() { _ = os.RemoveAll(binaryDir) }()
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
	cmd := exec.CommandContext(w.t.Context(), binary(), "check")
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

// expectError checks pull request 1, and demands that it cannot be evaluated for a reason.
func (w *world) expectError(reason string, args ...string) {
	w.t.Helper()
	result := w.run(append(args, "--pr=1", "--status")...)
	testkit.Equal(w.t, "exit status", result.status, 3)
	testkit.Equal(w.t, "status", w.state(w.head()), "error")
	testkit.Equal(w.t, "output", result.stdout, "")
	testkit.Contains(w.t, result.stderr, reason)
}
