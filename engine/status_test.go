package engine_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

// refuse points some of the engine's clients at a server that lets nobody in.
func refuse(t *testing.T, variables ...string) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }))
	t.Cleanup(server.Close)
	for _, variable := range variables {
		t.Setenv(variable, server.URL)
	}
}

// brokenRunner returns a repository with three candidates whose smoke runs have all failed on one runner.
func brokenRunner(t *testing.T) (*githubtest.Server, engine.Workspace) {
	t.Helper()
	fail := func(githubsim.Attempt) githubsim.Outcome {
		return githubsim.Outcome{Duration: time.Second, Jobs: []githubsim.Job{{
			Name: "benchmark | @someone c8", Labels: []string{"self-hosted", "cluster:b200-lab"}, Runner: "b200-lab_07",
			Conclusion: "failure", Log: "CUDA error: uncorrectable ECC error encountered\n",
		}}}
	}
	github, workspace := repositoryOn(t, githubsim.Options{Start: time.Now().Add(-time.Minute), Plan: fail},
		map[string]string{".klaud-policy/settings.yaml": "lifecycle: {retries: {wait_minutes: [0]}}"})
	text := written(t, "text")
	for key, image := range map[string]string{
		"dsv4-fp4-b200-vllm-agentic":              "vllm/vllm-openai:v0.30.0",
		"dsr1-fp8-mi355x-sglang":                  "lmsysorg/sglang-rocm:v0.5.23-rocm720-mi35x",
		"qwen3.5-fp8-gb300-dynamo-sglang-agentic": "lmsysorg/sglang:v0.5.23-cu130",
	} {
		testkit.Contains(t, text(engine.Start(t.Context(), engine.StartOptions{Workspace: workspace, Keys: []string{key}, Image: image, Apply: true})), "Opened ")
	}
	text(engine.Reconcile(t.Context(), engine.ReconcileOptions{Workspace: workspace, All: true, Apply: true}))
	github.Advance(10 * time.Second)
	return github, workspace
}

func TestABrokenRunnerIsNotChargedAndIsNamedOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it drives three candidates")
	}
	github, workspace := brokenRunner(t)
	ctx, text := t.Context(), written(t, "text")
	reconcile := func(pull int, apply bool) string {
		return text(engine.Reconcile(ctx, engine.ReconcileOptions{Workspace: workspace, Pull: pull, All: pull == 0, Apply: apply}))
	}
	// No comment tells of any failure yet.
	testkit.Contains(t, text(engine.Status(ctx, engine.StatusOptions{Workspace: workspace})), "b200-lab_07 has failed #1, #2, #3")
	testkit.Contains(t, reconcile(1, true)+reconcile(2, true), "#1 retry: ", "#2 retry: ", "[lifecycle/retry-shared]")
	alone := reconcile(3, false)
	testkit.Contains(t, alone, "b200-lab_07 has failed 3 candidates in the same way", "│ **Initial attempt · Failed**")
	verdict, _, _ := strings.Cut(alone, "\n")
	testkit.Contains(t, reconcile(0, false), verdict)
	reconcile(3, true)
	github.Advance(10 * time.Second)
	github.As(githubtest.Maintainer).Close(2)

	// An operator reads it with their own token, while the dashboard and the registries refuse.
	refuse(t, "KLAUD_DASHBOARD_URL", "KLAUD_TELEMETRY_URL")
	t.Setenv("GITHUB_TOKEN", githubsim.Token(githubtest.Visitor))
	before := len(github.Calls())
	result, err := engine.Status(ctx, engine.StatusOptions{Workspace: workspace})
	for _, call := range github.Calls()[before:] {
		testkit.Equal(t, "the method of "+call.Path, call.Method, "GET")
	}
	out := text(result, err)
	testkit.Equal(t, "times that the runner is named", strings.Count(out, "b200-lab_07"), 1)
	testkit.Contains(t, out, "Open (2)", "Ended lately (1)", "b200-lab_07 has failed #1, #2, #3", "closed (aborted)", "The dashboard could not be read")

	var report status.Report
	testkit.NoError(t, json.Unmarshal([]byte(written(t, "json")(result, err)), &report))
	var charged [][2]int
	for _, c := range report.Candidates[:2] {
		charged = append(charged, [2]int{c.Number, c.Budget.Retries})
	}
	testkit.Equal(t, "retries charged by pull request", charged, [][2]int{{3, 0}, {1, 0}})

	_, err = engine.Status(ctx, engine.StatusOptions{Workspace: workspace, Apply: true})
	if err == nil || len(github.Issues()) > 0 {
		t.Errorf("another account's token kept an issue: %v", err)
	}
}

func TestStatusGoesOnWithoutOneCandidatesCommentsAndPlanDoesNot(t *testing.T) {
	github, workspace := lifecycleRepository(t, nil)
	offerNewerImages(t, github)
	ctx, text := t.Context(), written(t, "text")
	text(engine.Start(ctx, engine.StartOptions{Workspace: workspace, Keys: []string{"dsv4-fp4-b200-vllm-agentic"}, Image: "vllm/vllm-openai:v0.30.0", Apply: true}))
	github.As(githubtest.Maintainer).Close(1)
	testkit.Contains(t, text(engine.Status(ctx, engine.StatusOptions{Workspace: workspace})),
		"Next (1)", "Holds (1)\n  dsv4-fp4-b200-vllm-agentic: vllm/vllm-openai:v0.30.0 is held")

	github.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Path == "/issues/1/comments" {
			return githubsim.Refuse
		}
		return githubsim.NoFault
	})
	out := text(engine.Status(ctx, engine.StatusOptions{Workspace: workspace}))
	testkit.Contains(t, out, "Ended lately (1)", "The comments of #1 could not be read", "a hold on it may be missing")
	if strings.Contains(out, "Next (") || strings.Contains(out, "aborted") {
		t.Errorf("a pick or an outcome was guessed:\n%s", out)
	}
	if _, err := engine.Plan(ctx, engine.PlanOptions{Workspace: workspace}); err == nil {
		t.Error("plan went on")
	}
}

// offerNewerImages publishes results for the two AgentX configs, and gives each a newer image.
func offerNewerImages(t *testing.T, github *githubtest.Server) {
	t.Helper()
	repo := testkit.Must(gitrepo.Open(t.Context(), github.Dir()))
	defer repo.Close()
	board, registry := dashboardsim.New(testkit.Must(dashboard.LoadSettings(policy.Builtin())), nil), registrysim.New(github)
	for key, age := range map[string]int{"dsv4-fp4-b200-vllm-agentic": 30, "qwen3.5-fp8-gb300-dynamo-sglang-agentic": 20} {
		plan := testkit.Must(family.NewIndex(repo, policy.Builtin()).Plan(t.Context(), testkit.Must(repo.Resolve("main")), []string{key}))
		board.Publish(plan.Sweep, time.Now().UTC().AddDate(0, 0, -age).Format(time.DateOnly))
	}
	for _, image := range []string{"vllm/vllm-openai:v0.29.0", "vllm/vllm-openai:v0.30.0", "lmsysorg/sglang:v0.5.22-cu130", "lmsysorg/sglang:v0.5.23-cu130"} {
		registry.Add(image, time.Now().AddDate(0, 0, -5))
	}
	boardServer, registryServer := httptest.NewServer(board), httptest.NewServer(registry)
	t.Cleanup(boardServer.Close)
	t.Cleanup(registryServer.Close)
	t.Setenv("KLAUD_DASHBOARD_URL", boardServer.URL+dashboardsim.APIPath)
	t.Setenv("KLAUD_REGISTRY_URL", registryServer.URL)
}

func TestStatusKeepsWhatIsStaleAndNextInAnIssue(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/settings.yaml": "plan: {max_at_work: 1}"})
	offerNewerImages(t, github)
	options := engine.StatusOptions{Workspace: workspace, Apply: true}
	markdown := written(t, "markdown")(engine.Status(t.Context(), options))
	text := written(t, "text")(engine.Status(t.Context(), options))
	testkit.Contains(t, text, "is up to date.",
		"Next (1)\n  dsv4-fp4-b200-vllm-agentic → v0.30.0 · days since its results: 30\n",
		"Stale, and not picked (1)\n  qwen3.5-fp8-gb300-dynamo-sglang-agentic → v0.5.23-cu130 · days since its results: 20\n")
	testkit.Equal(t, "pull requests opened", len(github.State().Pulls), 0)
	issues := github.Issues()
	if len(issues) != 1 || !strings.HasSuffix(issues[0].Body, strings.TrimSpace(markdown)) {
		t.Errorf("got %+v", issues)
	}

	// A token that may not touch issues still gets the report, which says that the registry has stopped answering.
	github.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Path == "/issues" {
			return githubsim.Refuse
		}
		return githubsim.NoFault
	})
	refuse(t, "KLAUD_REGISTRY_URL")
	result, err := engine.Status(t.Context(), options)
	if result == nil || err == nil {
		t.Fatalf("got %v, %v", result, err)
	}
	testkit.Contains(t, written(t, "text")(result, nil), "Unknown (3)", "403 Forbidden")
}
