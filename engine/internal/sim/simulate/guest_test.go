package simulate

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// What upstream's planner and recovery take for their own, and parse strictly, delete or cancel.
var (
	upstreamBranch = regexp.MustCompile(`^push klaud/(claim|recovery|deferred)-`)
	upstreamSmoke  = regexp.MustCompile(`^e2e Test - klaud-\d+-[0-9a-f]{16}-[0-9a-f]{16}$`)
	// The planner passes over a family only if its branch has this form.
	candidateBranch = regexp.MustCompile(`^klaud/auto-[0-9a-f]{16}-[0-9a-f]{16}$`)
	// It reads a comment of its own account by the marker of its own run, whose id is never 0.
	upstreamMarker = regexp.MustCompile(`^<!-- klaud-(report|outcome|cleanup|park|resume):[1-9]`)
	upstreamLabel  = regexp.MustCompile(`^[A-Za-z0-9_.:+ /=-]{1,150}$`)
	upstreamStatus = []string{"klaud-in-progress", "klaud-parked", "klaud-finished", "klaud-infra", "klaud-incompatible", "klaud-error"}
)

func (w *world) useStatusToken(t *testing.T, p *process, login string) {
	t.Helper()
	p.options.Writer.Workflow = testkit.Must(githubapi.NewWriter(w.github.Config(login)))
	w.invoke = p.run
}

func TestNothingThatWeWriteMisleadsUpstream(t *testing.T) {
	t.Parallel()
	w := build(t, Options{Scenario: script(agentic, "")})
	engine := w.spawn(t, "guest")
	engine.tap = func(c call, send func() error) error {
		if upstreamBranch.MatchString(c.name) {
			t.Errorf("a branch of upstream's: %s", c.name)
		}
		return send()
	}
	w.useStatusToken(t, engine, githubsim.WorkflowAccount)
	testkit.Equal(t, "outcome", w.finish(t).Outcome, "validated")

	state := w.github.State()
	pull := state.Pulls[0]
	if !candidateBranch.MatchString(pull.Head.Branch) {
		t.Errorf("the planner would not see the branch %s", pull.Head.Branch)
	}
	testkit.Equal(t, "branches", slices.Sorted(maps.Keys(state.Branches)), []string{pull.Head.Branch, mainBranch})
	// Recovery closes, as abandoned, a draft of the bot's whose commits are all the workflow account's.
	committers := testkit.Must(w.origin.Git(t.Context(), "log", "--format=%ce", mainBranch+".."+pull.Head.SHA))
	testkit.Equal(t, "committers", slices.Compact(strings.Fields(committers)), []string{githubsim.Email(botLogin)})
	for _, run := range state.Runs {
		if upstreamSmoke.MatchString(run.Title) {
			t.Errorf("recovery would cancel %q as an orphan", run.Title)
		}
	}
	for _, comment := range pull.Comments {
		if upstreamMarker.MatchString(comment.Body) {
			t.Errorf("a record of upstream's: %.80s", comment.Body)
		}
	}
	for _, point := range record.ReadUpstream(pull.Body, botLogin, nil).Baseline.Points {
		if !upstreamLabel.MatchString(point.Label) {
			t.Errorf("upstream rejects the label %q", point.Label)
		}
	}
	setBy := map[string]string{}
	for _, event := range pull.Events {
		if slices.Contains(upstreamStatus, event.Label) {
			testkit.Equal(t, event.Kind+" "+event.Label, event.Actor, githubsim.WorkflowAccount)
		}
		setBy[event.Label] = event.Actor
	}
	testkit.Equal(t, "labels", []string{setBy["klaud-finished"], setBy["full-sweep-fail-fast"]}, []string{githubsim.WorkflowAccount, botLogin})
}

func TestTheFirstReleasesClaimIsReleased(t *testing.T) {
	t.Parallel()
	w := begun(t, Options{Scenario: script(agentic, "")})
	var claim lifecycle.Claim
	for name, sha := range w.github.State().Branches {
		if hash, found := strings.CutPrefix(name, "klaud/policy-claim-"); found {
			testkit.Must(w.origin.Git(t.Context(), "branch", "--move", name, "klaud/claim-"+hash))
			testkit.NoError(t, json.Unmarshal([]byte(testkit.Must(w.origin.ReadCommit(sha)).Message), &claim))
		}
	}
	testkit.Equal(t, "claimed", claim.Covers([]string{agentic}), true)

	// A status token that GitHub refuses must not hold up the cleanup.
	w.useStatusToken(t, w.spawn(t, "upgraded"), "nobody")
	w.expectTurn(t, "smoke run-live")
	testkit.Equal(t, "labels", w.end().Labels, []string{"klaud-parked"})
	w.endAttempt()
	w.github.As(maintainer).Close(w.pull)
	testkit.Equal(t, "candidates", w.candidates(t), []int{w.pull})
	w.expectTurn(t, "abort")
	testkit.Equal(t, "branches", slices.Collect(maps.Keys(w.github.State().Branches)), []string{mainBranch})
}
