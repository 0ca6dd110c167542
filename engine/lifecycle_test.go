package engine_test

import (
	"encoding/json"
	"errors"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

// lifecycleRepository serves the example repository on loopback, and returns a shallow clone of it, as a workflow would have.
func lifecycleRepository(t *testing.T, overlay map[string]string) (*githubtest.Server, engine.Workspace) {
	t.Helper()
	return repositoryOn(t, githubsim.Options{Start: time.Now().Add(-time.Minute)}, overlay)
}

func repositoryOn(t *testing.T, options githubsim.Options, overlay map[string]string) (*githubtest.Server, engine.Workspace) {
	t.Helper()
	github := githubtest.New(t, options)
	example := tree.Dir("../examples/repo")
	names, err := example.List(".")
	files := map[string]string{}
	for _, name := range names {
		data, unread := example.Read(name)
		files[name], err = string(data), errors.Join(err, unread)
	}
	settings, unloaded := dashboard.LoadSettings(policy.Builtin())
	if err := errors.Join(err, unloaded); err != nil {
		t.Fatal(err)
	}
	person := github.As(githubtest.Maintainer)
	person.Push(githubsim.Commit{Branch: "main", Message: "Import", Files: files})
	clone := filepath.Join(t.TempDir(), "clone")
	if out, err := exec.CommandContext(t.Context(), "git", "clone", "--depth=1", "file://"+github.Dir(), clone).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	// The clone is now behind, so the overlay can only come from GitHub.
	person.Push(githubsim.Commit{Branch: "main", Message: "Set the policy", Files: overlay})

	board := httptest.NewServer(dashboardsim.New(settings, nil))
	t.Cleanup(board.Close)
	for _, variable := range append(github.Env(githubtest.Bot),
		"KLAUD_DASHBOARD_URL="+board.URL+dashboardsim.APIPath, "KLAUD_TELEMETRY_URL="+board.URL+dashboardsim.CapacityPath, "KLAUD_DASHBOARD_API_KEY=") {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	refuse(t, "KLAUD_REGISTRY_URL")
	return github, engine.Workspace{Repo: clone}
}

// written returns a command's output in a format.
func written(t *testing.T, format string) func(engine.Result, error) string {
	return func(result engine.Result, err error) string {
		t.Helper()
		var out strings.Builder
		if err == nil {
			err = result.Write(&out, engine.Output{Format: format})
		}
		if err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
}

func TestOnlyApplyWrites(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/settings.yaml": "lifecycle: {smoke: {inputs: {agentx-fast: 'false'}}}"})
	ctx, text := t.Context(), written(t, "text")
	start := engine.StartOptions{Workspace: workspace, Keys: []string{"dsv4-fp4-b200-vllm-agentic"}, Image: "vllm/vllm-openai:v0.30.0"}
	if out := text(engine.Start(ctx, start)); !strings.Contains(out, "Nothing was written") || len(github.State().Branches) != 1 {
		t.Fatalf("a dry start:\n%s", out)
	}
	other := engine.StartOptions{Workspace: workspace, Keys: start.Keys, Image: "lmsysorg/sglang:v0.5.23-rocm720-mi35x"}
	testkit.Contains(t, text(engine.Start(ctx, other)), "[start/vendor]\n  help: name an image for ")
	start.Apply = true
	if out := text(engine.Start(ctx, start)); !strings.Contains(out, "Opened ") {
		t.Fatalf("start:\n%s", out)
	}
	if again, err := engine.Start(ctx, start); err != nil || !again.Failed() {
		t.Errorf("a second start was not refused: %v", err)
	}

	reconcile := engine.ReconcileOptions{Workspace: workspace, All: true}
	out := text(engine.Reconcile(ctx, reconcile))
	if !strings.Contains(out, "dry run") || !strings.Contains(out, "agentx-fast: false") || len(github.State().Runs) != 0 {
		t.Fatalf("a dry reconcile:\n%s", out)
	}
	reconcile.Apply = true
	for range 2 {
		out = text(engine.Reconcile(ctx, reconcile))
	}
	if !strings.Contains(out, "#1 wait:") || len(github.State().Runs) != 1 {
		t.Errorf("%d runs after two reconciles:\n%s", len(github.State().Runs), out)
	}

	saved := text(engine.Snapshot(ctx, engine.SnapshotOptions{Workspace: workspace, Pull: 1}))
	if s, err := snapshot.Read(policy.Builtin(), "1.json", []byte(saved)); err != nil || len(s.Runs) != 1 || s.Evidence == nil {
		t.Errorf("%v\n%s", err, saved)
	}
}

func TestOneFailureDoesNotStopTheRest(t *testing.T) {
	github, workspace := lifecycleRepository(t, nil)
	for _, key := range []string{"dsv4-fp4-b200-vllm-agentic", "dsr1-fp8-mi355x-sglang"} {
		written(t, "text")(engine.Start(t.Context(), engine.StartOptions{Workspace: workspace, Keys: []string{key}, Image: "example/engine:v2", Apply: true}))
	}
	github.As(githubtest.Maintainer).EditComment(github.State().Pulls[0].Comments[0].ID, "<!-- klaud-policy:ledger\n{\n-->\n")

	result, err := engine.Reconcile(t.Context(), engine.ReconcileOptions{Workspace: workspace, All: true, Apply: true})
	if result == nil || err == nil || !strings.Contains(err.Error(), "pull request 1: ") {
		t.Fatalf("got %v", err)
	}
	var got struct {
		Pulls []struct {
			Error     string
			Decisions []struct {
				Action  string
				Applied bool
			}
		}
	}
	if err := json.Unmarshal([]byte(written(t, "json")(result, nil)), &got); err != nil {
		t.Fatal(err)
	}
	if len(got.Pulls) != 2 || got.Pulls[0].Error == "" || got.Pulls[1].Decisions[0].Action != "smoke" || !got.Pulls[1].Decisions[0].Applied {
		t.Errorf("got %+v", got)
	}
}
