package engine_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestTheExampleNotice(t *testing.T) {
	example := testkit.Must(os.ReadFile("../examples/overlays/notice/notices/launchers.rego"))
	testkit.Contains(t, string(testkit.Must(os.ReadFile("../docs/policy.md"))), string(example))
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/notices/launchers.rego": string(example)})
	author := github.As(githubtest.Visitor).InFork()
	author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"runners/@victim.sh": "true\n"}})
	author.Open(githubapi.NewPull{Title: "Edit a launcher", Head: "topic"})

	dry := written(t, "text")(engine.Notify(t.Context(), engine.NotifyOptions{Workspace: workspace, Pull: 1}))
	testkit.Contains(t, dry, "  | @example-org/clusters, this changes runners/@\u200bvictim.sh.")
	testkit.Equal(t, "comments after a dry run", len(github.State().Pulls[0].Comments), 0)

	event := filepath.Join(t.TempDir(), "event.json")
	if err := os.WriteFile(event, []byte(`{"issue": {"number": 1, "pull_request": {}}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GITHUB_EVENT_PATH", event)
	for _, want := range []int{2, 0} {
		var out struct{ Effects []struct{ Applied bool } }
		err := json.Unmarshal([]byte(written(t, "json")(engine.Notify(t.Context(), engine.NotifyOptions{Workspace: workspace, Apply: true}))), &out)
		if err != nil || len(out.Effects) != want {
			t.Errorf("effects: %+v, want %d; %v", out.Effects, want, err)
		}
	}
	pull := github.State().Pulls[0]
	testkit.Equal(t, "labels", pull.Labels, []string{"launcher"})
	testkit.Equal(t, "comments", len(pull.Comments), 1)
}

func TestAProposalsEffects(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{
		// The copy is from before proposals had effects.
		".klaud-policy/schema/decision.cue": string(testkit.Must(os.ReadFile("../schema/decision.cue"))),
		".klaud-policy/hold.rego": `package klaud.lifecycle.rules.hold

proposals contains {"rank": 45, "action": "wait", "reason": "Held.", "effects": [
	{"comment": "hold", "body": sprintf("@maintainer, %s is held.", [input.candidate.image])}, {"label": "held"}, {"label": "full-sweep-enabled"},
]}
`,
	})
	text := written(t, "text")
	text(engine.Start(t.Context(), engine.StartOptions{Workspace: workspace, Keys: []string{"dsv4-fp4-b200-vllm-agentic"}, Image: "vllm/vllm-openai:v0.30.0", Apply: true}))
	const comment = "@maintainer, vllm/vllm-openai:v0.30.0 is held."
	for _, run := range []struct {
		apply, shown bool
		posted       int
	}{{false, true, 0}, {true, true, 1}, {true, false, 1}} {
		out := text(engine.Reconcile(t.Context(), engine.ReconcileOptions{Workspace: workspace, Pull: 1, Apply: run.apply}))
		posted := 0
		for _, c := range github.State().Pulls[0].Comments {
			posted += strings.Count(c.Body, comment)
		}
		if strings.Contains(out, comment) != run.shown || posted != run.posted || !strings.Contains(out, "starts or stops a sweep") {
			t.Errorf("want %+v, got %d comments and:\n%s", run, posted, out)
		}
	}
	testkit.Contains(t, strings.Join(github.State().Pulls[0].Labels, " "), "held")
	testkit.Equal(t, "runs", len(github.State().Runs), 0)
}

func TestARuleAboutTheConversationIsSilentOffline(t *testing.T) {
	github, workspace := lifecycleRepository(t, map[string]string{".klaud-policy/approved.rego": `package klaud.rules.team.approved

findings contains "nobody has approved" if count([review | some review in input.conversation.reviews; review.state == "approved"]) == 0
`})
	author := github.As(githubtest.Contributor)
	author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"note.txt": "x"}})
	author.Open(githubapi.NewPull{Title: "Add a note", Head: "topic"})
	blocks := func(options engine.CheckOptions) bool {
		options.Workspace = workspace
		return strings.Contains(written(t, "json")(engine.Check(t.Context(), options)), "team/approved")
	}
	testkit.Equal(t, "with --pr", blocks(engine.CheckOptions{Pull: 1}), true)
	state := github.State()
	testkit.Equal(t, "offline", blocks(engine.CheckOptions{Base: state.Branches["main"], Head: state.Branches["topic"]}), false)
	github.As(githubtest.Maintainer).Review(1, "APPROVED", "")
	testkit.Equal(t, "once approved", blocks(engine.CheckOptions{Pull: 1}), false)
}
