package start_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/registrysim"
)

const (
	key      = "dsv4-fp4-b200-vllm-agentic"
	otherKey = "qwen3.5-fp8-gb300-dynamo-sglang-agentic"
	master   = "configs/nvidia-master.yaml"
	oldImage = "vllm/vllm-openai:v0.29.0"
	newImage = "vllm/vllm-openai:v0.30.0"
)

var (
	hash          = family.Hash(master + ":" + key)
	branch        = "klaud/auto-" + hash + "-" + family.Hash(oldImage)
	ownClaim      = "klaud/policy-claim-" + hash
	upstreamClaim = "klaud/claim-" + hash
)

// repository is the example repository on a simulated GitHub, with a clone for the bot.
type repository struct {
	*githubtest.Server
	t        *testing.T
	board    *dashboardsim.Server
	registry *registrysim.Server
	options  bot.Options
	// beforePush runs before each push of the bot's, and can make it fail.
	beforePush func(branch string) error
}

func newRepository(t *testing.T, login string) *repository {
	t.Helper()
	r := &repository{Server: githubtest.New(t, githubsim.Options{Terse: !githubtest.HasDescription()}), t: t, beforePush: func(string) error { return nil }}
	example, files := tree.Dir(testkit.Path("examples/repo")), map[string]string{}
	for _, name := range testkit.Must(example.List(".")) {
		files[name] = string(testkit.Must(example.Read(name)))
	}
	r.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: "main", Message: "Import", Files: files})
	r.board = dashboardsim.New(testkit.Must(dashboard.LoadSettings(policy.Builtin())), r)
	r.registry = registrysim.New(r)
	r.registry.Add(newImage, r.Now().AddDate(0, 0, -3))

	clone := testkit.Must(gitrepo.Init(t.Context(), filepath.Join(t.TempDir(), "clone.git")))
	t.Cleanup(clone.Close)
	r.options = bot.Options{Policy: policy.Builtin(), GitHub: r.Config(login), Dashboard: r.board.Config(), Registry: r.registry.Config()}
	r.options.Connection = &client.Connection{
		GitHub: testkit.Must(githubapi.NewReader(r.options.GitHub)), Repo: clone, Remote: gitrepo.Remote{URL: r.Dir()}, Clock: r,
	}
	r.options.Writer = testkit.Must(r.options.Connection.Writer(r.options.GitHub))
	push := r.options.Writer.Push
	r.options.Writer.Push = func(ctx context.Context, branch, commit, expected string) error {
		if err := r.beforePush(branch); err != nil {
			return err
		}
		return push(ctx, branch, commit, expected)
	}
	b := testkit.Must(bot.New(r.options))
	_, main, err := r.options.Connection.DefaultTip(t.Context())
	for _, need := range testkit.Must(b.Observer.Index.Plan(t.Context(), testkit.Must(main, err), []string{key})).Needs {
		r.board.AddCluster(need.Runner)
	}
	return r
}

func (r *repository) try(image string, keys ...string) (start.Result, error) {
	return start.Run(r.t.Context(), testkit.Must(bot.New(r.options)), start.Request{Keys: keys, Image: image, Base: "main"})
}

func (r *repository) start() start.Result { return testkit.Must(r.try(newImage, key)) }

func (r *repository) push(branch, message string) {
	r.As(githubtest.Maintainer).Push(githubsim.Commit{Branch: branch, Message: message})
}

func (r *repository) branches() []string { return slices.Sorted(maps.Keys(r.State().Branches)) }

func (r *repository) useOverlay(files tree.Files) {
	r.options.Policy = testkit.Must(policy.Load(policy.In(files)))
}

func claimOf(keys, extra string) string {
	return fmt.Sprintf(`{"candidates":[{"family":"%s:%s","id":%q}],"run-id":7%s}`, master, keys, strings.TrimPrefix(branch, "klaud/auto-"), extra)
}

func TestARefusalWritesNothing(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	refuses := func(rule, reason, image string, keys ...string) start.Result {
		t.Helper()
		r.beforePush = func(branch string) error { return errors.New("it pushed " + branch) }
		result := testkit.Must(r.try(image, keys...))
		testkit.Equal(t, reason, []string{result.Action, result.Rule}, []string{"none", rule})
		testkit.Contains(t, result.Reason, reason)
		if result.ReasonZh == result.Reason || result.Findings[0].Help == "" {
			t.Errorf("%s lacks Chinese or a way out: %+v", rule, result)
		}
		r.beforePush = func(string) error { return nil }
		return result
	}
	refuses("start/unfit", key, newImage, "dsv4-fp4-b200-vlm-agentic")
	refuses("start/unfit", "one master file", newImage, key, "dsr1-fp8-mi355x-sglang")
	testkit.Equal(t, "outcome", refuses("start/unchanged", "already uses", oldImage, key).Outcome, "none")

	r.board.SetFull(true)
	testkit.Equal(t, "outcome", refuses("start/no-capacity", "no room", newImage, key).Outcome, "capacity-deferred")
	r.board.SetFull(false)

	opened := r.start()
	testkit.Equal(t, "branches", r.branches(), []string{branch, ownClaim, "main"})
	testkit.Equal(t, "in the way", refuses("start/open", "already open", newImage, key).Pull, opened.Pull)
	refuses("start/open", "already open", newImage, key, otherKey)
	r.As(githubtest.Maintainer).Close(opened.Pull)
	refuses("start/claimed", ownClaim, newImage, key)
}

func TestOthersClaimsAreRespected(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		branch, message string
		keys            []string
	}{
		"on the family":             {upstreamClaim, claimOf(key, ""), []string{key}},
		"on a larger family":        {"klaud/claim-0123456789abcdef", claimOf("a,"+key, ""), []string{key}},
		"unreadable, on one config": {upstreamClaim, "no JSON", []string{key, otherKey}},
		"a branch without a claim":  {branch, "Update", []string{key}},
	} {
		r := newRepository(t, githubtest.Bot)
		r.push("klaud/claim-0000000000000000", claimOf(key+"-mtp", ""))
		r.push(c.branch, c.message)
		result := testkit.Must(r.try(newImage, c.keys...))
		testkit.Equal(t, name, result.Rule, "start/claimed")
		testkit.Contains(t, result.Reason, c.branch)
	}
}

func TestUpstreamWinsARace(t *testing.T) {
	t.Parallel()
	for theirs, message := range map[string]string{upstreamClaim: claimOf(key, ""), branch: "Update"} {
		r := newRepository(t, githubtest.Bot)
		r.beforePush = func(pushed string) error {
			if pushed == branch && !slices.Contains(r.branches(), theirs) {
				r.push(theirs, message)
			}
			return nil
		}
		testkit.Equal(t, "rule", r.start().Rule, "start/claimed")
		testkit.Equal(t, "branches", r.branches(), []string{theirs, "main"})
		testkit.Equal(t, "pull requests", len(r.State().Pulls), 0)
	}
}

func TestAStartThatWasCutShortIsFinished(t *testing.T) {
	t.Parallel()
	r, broken := newRepository(t, githubtest.Bot), errors.New("the connection broke")
	r.beforePush = func(pushed string) error { return map[string]error{branch: broken}[pushed] }
	_, err := r.try(newImage, key)
	testkit.Is(t, err, broken)

	r.beforePush = func(string) error { return nil }
	testkit.Equal(t, "with another image", testkit.Must(r.try(newImage+"-rc1", key)).Rule, "start/claimed")
	r.board.SetFull(true)
	testkit.Equal(t, "applied", r.start().Applied, true)
	testkit.Equal(t, "branches", r.branches(), []string{branch, ownClaim, "main"})
}

func TestTheFirstReleasesClaimIsResumed(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	r.push(upstreamClaim, claimOf(key, `,"klaud-policy":{"version":1,"image":"`+newImage+`","after":0}`))
	testkit.Equal(t, "applied", r.start().Applied, true)
	testkit.Contains(t, r.State().Pulls[0].Comments[0].Body, r.State().Branches[upstreamClaim])
	testkit.Equal(t, "branches", r.branches(), []string{branch, upstreamClaim, "main"})
}

func TestOnlyAFullClusterRefuses(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	r.options.Writer = nil
	for name, c := range map[string]struct {
		load dashboardsim.Load
		want string
	}{
		"one job waits, and ten nodes are free": {dashboardsim.Load{Free: 10, Queued: []int{1}}, "start"},
		"waiting jobs need the free nodes":      {dashboardsim.Load{Free: 10, Queued: []int{5, 5}}, "none start/no-capacity"},
		"full six minutes ago":                  {dashboardsim.Load{Age: 6 * time.Minute}, "start start/capacity-unknown"},
	} {
		r.board.SetLoad(c.load)
		result := r.start()
		got := result.Action
		for _, finding := range result.Findings {
			got += " " + finding.Rule
		}
		testkit.Equal(t, name, got, c.want)
	}
}

func TestAnOverlayDecidesWhatRefuses(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Contributor)
	r.options.Writer = nil
	r.board.SetFull(true)
	testkit.Contains(t, r.start().Reason, "belongs to "+githubtest.Contributor)

	r.useOverlay(tree.Files{
		".klaud-policy/settings.yaml": []byte("rules: {lifecycle/no-capacity: {severity: off}, lifecycle/wrong-account: {severity: off}}"),
		".klaud-policy/nightly.rego": []byte(`# METADATA
# schemas:
#   - input: schema.start
package klaud.rules.start.nightly

findings contains "no nightlies" if contains(input.image, "nightly")`),
	})
	testkit.Equal(t, "action", r.start().Action, "start")
	testkit.Equal(t, "reason", testkit.Must(r.try("vllm/vllm-openai:nightly", key)).Reason, "no nightlies")
}

func TestABrokenCapacityPolicyQuotesNoTelemetry(t *testing.T) {
	t.Parallel()
	r := newRepository(t, githubtest.Bot)
	r.useOverlay(tree.Files{".klaud-policy/capacity/capacity.rego": []byte(`package klaud.capacity

verdict := format_int(to_number(input.telemetry.kind), 10)`)})
	_, err := r.try(newImage, key)
	if text := fmt.Sprint(err); !strings.Contains(text, "klaud.capacity.verdict") || strings.Contains(text, "inferencex.status") {
		t.Errorf("got %s", text)
	}
}
