package pullstate

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// Every push to a pull request with a changelog entry starts the sweep workflow. Without a sweep label
// the run is idle: it only validates the changelog, and passes in about a minute.

const (
	// briefRun is less time than it takes to start a server and benchmark it.
	briefRun = 5 * time.Minute
	// fewBriefRuns is how many such runs a check can afford to open one by one.
	fewBriefRuns = 5
)

func took(run githubapi.Run) time.Duration { return run.UpdatedAt.Sub(run.CreatedAt) }

func isBrief(run githubapi.Run) bool {
	return !run.Live() && run.Attempt == 1 && took(run) > 0 && took(run) < briefRun
}

// wasIdle spares a call for each of many pushes. It opens the longest of the brief runs that ended as this one did:
// if that one measured nothing, neither did a quicker one.
func (s *State) wasIdle(ctx context.Context, run githubapi.Run) bool {
	alike := slices.DeleteFunc(slices.Clone(s.Runs), func(other githubapi.Run) bool {
		return !isBrief(other) || other.Event != run.Event || other.Conclusion != run.Conclusion
	})
	if !isBrief(run) || len(alike) <= fewBriefRuns {
		return false
	}
	longest := slices.MaxFunc(alike, func(a, b githubapi.Run) int { return cmp.Compare(took(a), took(b)) })
	if took(longest) == took(run) {
		return false
	}
	measured, err := s.download(ctx, longest, true) // In doubt the run itself is opened.
	return err == nil && measured.Empty() && len(measured.Problems) == 0
}

// idleHeadOf returns the commit of a push that cannot have started a benchmark, or "". That takes a sweep workflow
// that goes by labels and names none of the pull request's, because the settings may lack a new label.
func (s *State) idleHeadOf(push *Push) string {
	if push == nil {
		return ""
	}
	workflow, err := s.sweeps.Repo.Tree(s.tip).Read(".github/workflows/" + s.settings.Lifecycle.SweepWorkflow)
	isNamed := func(label string) bool { return bytes.Contains(workflow, []byte(label)) }
	if err != nil || !slices.ContainsFunc(s.settings.Labels.Primary, isNamed) || slices.ContainsFunc(slices.Concat(push.Labels, s.Pull.Labels), isNamed) {
		return ""
	}
	return push.Head
}

// willBeIdle reports whether a live run is that of such a push. Waiting for it would take a second check to end the wait.
func (s *State) willBeIdle(run githubapi.Run) bool {
	return s.idleHead != "" && run.Head.SHA == s.idleHead && run.Live() && run.Event == "pull_request" && run.Attempt == 1 &&
		s.sweeps.Clock.Now().Sub(run.CreatedAt) < briefRun
}
