package engine_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestALivePullRequestThatBreaksTheOverlayFails(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/settings.yaml": "custom: {}\n"})
	contributor := github.As(githubtest.Contributor)
	contributor.Push(githubsim.Commit{Branch: "edit", Message: "Edit", Files: map[string]string{".klaud-policy/settings.yaml": "custom: {}\nresult: {}\n"}})
	number := contributor.Open(githubapi.NewPull{Title: "Edit the policy / 修改策略", Head: "edit"})

	report, err := engine.Check(t.Context(), engine.CheckOptions{Workspace: workspace, Pull: number})
	out := written(t, "text")(report, err)
	if !report.Failed() || !strings.Contains(out, `.klaud-policy/settings.yaml:2:1: error: the proposed policy does not load: unknown field "result"`) {
		t.Error(out)
	}
}

func TestALiveDecisionBecomesATest(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/settings.yaml": "custom: {}\n"})
	text := written(t, "text")
	text(engine.Start(t.Context(), engine.StartOptions{
		Workspace: workspace, Keys: []string{"dsv4-fp4-b200-vllm-agentic"}, Image: "vllm/vllm-openai:v0.30.0", Apply: true,
	}))
	out := text(engine.PolicyTest(t.Context(), engine.PolicyTestOptions{Workspace: workspace, AddPull: github.State().Pulls[0].Number}))
	added, err := filepath.Glob(filepath.Join(workspace.Repo, ".klaud-policy/tests/pr*-smoke.json"))
	if err != nil || len(added) != 1 || !strings.Contains(out, "decision   1 passed") {
		t.Errorf("added %v (%v):\n%s", added, err, out)
	}
}
