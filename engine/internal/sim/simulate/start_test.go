package simulate

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

func (w *world) open(t *testing.T, image string, keys ...string) (result start.Result) {
	t.Helper()
	check(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) (err error) {
		result, err = start.Run(ctx, r.Bot, start.Request{Keys: keys, Image: image, Base: mainBranch})
		return err
	}))
	return result
}

func (w *world) candidates(t *testing.T) (numbers []int) {
	t.Helper()
	check(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) (err error) {
		numbers, err = r.Observer.Candidates(ctx)
		return err
	}))
	return numbers
}

func TestStartRefusesBeforeItWrites(t *testing.T) {
	const image = "example/engine:v2"
	hash := family.Hash("configs/nvidia-master.yaml:" + agentic)
	branch := func(name string) func(*testing.T, *world) {
		return func(_ *testing.T, w *world) {
			w.github.As(maintainer).Push(githubsim.Commit{Branch: name, Message: "{}"})
		}
	}
	for want, c := range map[string]struct {
		actor, image string
		keys         []string
		prepare      func(*testing.T, *world)
	}{
		"belongs to contributor": {actor: "contributor", image: image, keys: []string{agentic}},
		agentic:                  {image: image, keys: []string{"dsv4-fp4-b200-vlm-agentic"}},
		"one master file":        {image: image, keys: []string{agentic, "dsr1-fp8-mi355x-sglang"}},
		"already uses":           {image: "vllm/vllm-openai:v0.29.0", keys: []string{agentic}},
		"no room":                {image: image, keys: []string{agentic}, prepare: func(_ *testing.T, w *world) { w.board.SetFull(true) }},
		"klaud/claim-":           {image: image, keys: []string{agentic}, prepare: branch("klaud/claim-" + hash)},
		"klaud/auto-":            {image: image, keys: []string{agentic}, prepare: branch("klaud/auto-" + hash + "-" + family.Hash("vllm/vllm-openai:v0.29.0"))},
		"5001 is already open":   {image: image, keys: []string{agentic}, prepare: func(t *testing.T, w *world) { w.open(t, image, agentic) }},
		"is already open":        {image: image, keys: []string{agentic, disagg}, prepare: func(t *testing.T, w *world) { w.open(t, image, agentic) }},
		"for another candidate": {image: image, keys: []string{agentic}, prepare: func(t *testing.T, w *world) {
			w.github.As(maintainer).Close(w.open(t, image, agentic).Pull)
		}},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			scenario := script(agentic, "")
			scenario.Actor = c.actor
			w := build(t, Options{Scenario: scenario})
			if c.prepare != nil {
				c.prepare(t, w)
			}
			engine := w.spawn(t, "refusing")
			w.invoke, engine.tap = engine.run, func(c call, send func() error) error {
				if c.write {
					t.Errorf("it wrote: %.100s", c.name)
				}
				return send()
			}
			if result := w.open(t, c.image, c.keys...); !result.Refused() || !strings.Contains(result.Reason, want) {
				t.Errorf("got %s: %s", result.Action, result.Reason)
			}
		})
	}
}

func TestUpstreamsNames(t *testing.T) {
	if got := family.Hash("configs/nvidia-master.yaml:minimaxm31flash-fp4-gb200-sglang-agentic-dspark"); got != "bf648dc1988312e0" {
		t.Error(got)
	}
}

func TestAMissingBaselineIsSaidPlainly(t *testing.T) {
	t.Parallel()
	w := build(t, Options{Scenario: script(disagg, "")})
	w.Scenario.Key = "dsr1-fp8-mi355x-sglang"
	w.published.Key = ""
	check(t, w.buildEngine(t.Context()))
	if result := w.finish(t); result.Outcome != "validated" || !strings.Contains(result.Body, "no published baseline") {
		t.Errorf("%s\n%s", result.summary(), result.Body)
	}
}

func TestAFamilyIsFreeOnceItsCleanupIsDone(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "")})
	first := w.pull
	w.github.As(maintainer).Close(first)
	if got := w.candidates(t); !slices.Equal(got, []int{first}) {
		t.Fatalf("a closed pull request that holds its claim is not listed: %v", got)
	}
	w.expectTurn(t, "abort")
	if got := w.candidates(t); len(got) != 0 {
		t.Errorf("still listed: %v", got)
	}

	w.github.Advance(time.Minute)
	second := w.open(t, w.Scenario.Image, agentic)
	branches := w.github.State().Branches
	w.expectTurn(t, "finished")
	if diff := cmp.Diff(branches, w.github.State().Branches); diff != "" || !second.Applied || !slices.Equal(w.candidates(t), []int{second.Pull}) {
		t.Errorf("the second candidate: %s\n%s", second.Reason, diff)
	}
}
