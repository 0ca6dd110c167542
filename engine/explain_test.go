package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

func TestALiveExplanationIsThatOfItsSnapshot(t *testing.T) {
	github, workspace := lifecycleRepository(t, nil)
	ctx, text := t.Context(), written(t, "text")
	text(engine.Start(ctx, engine.StartOptions{Workspace: workspace, Keys: []string{"dsr1-fp8-mi355x-sglang"}, Image: "example/engine:v2", Apply: true}))

	before := len(github.Calls())
	live := text(engine.Explain(ctx, engine.ExplainOptions{Workspace: workspace, Pull: 1}))
	for _, call := range github.Calls()[before:] {
		if call.Method != "GET" {
			t.Errorf("explain sent %+v", call)
		}
	}
	if !strings.HasPrefix(live, "smoke: ") || !strings.Contains(live, "dispatch "+githubsim.SmokeWorkflow) {
		t.Fatal(live)
	}

	file := filepath.Join(t.TempDir(), "1.json")
	if err := os.WriteFile(file, []byte(text(engine.Snapshot(ctx, engine.SnapshotOptions{Workspace: workspace, Pull: 1}))), 0o600); err != nil {
		t.Fatal(err)
	}
	before = len(github.Calls())
	saved := text(engine.Explain(ctx, engine.ExplainOptions{Workspace: workspace, Snapshot: file}))
	// The two observations were made at different times.
	timeless := func(text string) string {
		head, tail, _ := strings.Cut(text, "as of ")
		_, tail, _ = strings.Cut(tail, "\n")
		return head + tail
	}
	if timeless(saved) != timeless(live) || len(github.Calls()) != before {
		t.Errorf("after %d calls the snapshot gives:\n%s\nwant:\n%s", len(github.Calls())-before, saved, live)
	}
}
