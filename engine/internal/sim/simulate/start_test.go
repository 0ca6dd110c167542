package simulate

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

func (w *world) open(t *testing.T, image string, keys ...string) (result start.Result) {
	t.Helper()
	testkit.NoError(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) (err error) {
		result, err = start.Run(ctx, r.Bot, start.Request{Keys: keys, Image: image, Base: mainBranch})
		return err
	}))
	return result
}

func (w *world) candidates(t *testing.T) (numbers []int) {
	t.Helper()
	testkit.NoError(t, w.invoke(t.Context(), func(ctx context.Context, r reconcile.Reconciler) (err error) {
		numbers, err = r.Observer.Candidates(ctx)
		return err
	}))
	return numbers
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
	testkit.NoError(t, w.buildEngine(t.Context()))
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
