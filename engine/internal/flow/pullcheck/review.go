package pullcheck

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// The rule categories that need more than the change.
const (
	resultsCategory = "results"
	pullCategory    = "pull"
)

func isOfResults(finding report.Finding) bool {
	return strings.HasPrefix(finding.Rule, resultsCategory+"/")
}

func scopeOf(checked check.Outcome, unjudged ...string) decide.WaiverScope {
	return decide.WaiverScope{Configs: slices.Sorted(maps.Keys(checked.Input.Configs)), Unjudged: unjudged}
}

// WaiveOffline applies the standing waivers to a change that was judged without GitHub.
func WaiveOffline(ctx context.Context, p *policy.Policy, checked check.Outcome, now time.Time) ([]report.Finding, error) {
	return decide.ApplyWaivers(ctx, p, waiver.Offline(now), checked.Findings, scopeOf(checked, resultsCategory, pullCategory))
}

// review is the judging of one pull request as it was at one moment.
type review struct {
	Checker
	base
	facts

	// heads is the head, then the earlier heads whose sweeps and waivers count for it.
	heads    []string
	hint     int64
	reporter string
}

func (c Checker) newReview(ctx context.Context, on base, pull githubapi.Pull, hint int64, reporter string) (review, error) {
	r := review{Checker: c, base: on, heads: []string{pull.Head.SHA}, hint: hint, reporter: reporter}
	err := c.fetch(ctx, pull.Head.SHA, on.tip)
	if err != nil {
		return r, err
	}
	if r.facts, err = c.gather(ctx, pull, on.settings, hint); err == nil && len(r.runs)+len(r.commands) > 0 {
		r.heads, err = sweep.Lineage(ctx, c.Repo, on.policy, on.tip, pull.Head.SHA)
	}
	return r, err
}

func (r review) verdict(ctx context.Context) (*Verdict, error) {
	checked, err := r.checkChange(ctx, r.tip, r.pull.Head.SHA)
	if err != nil {
		return nil, err
	}
	verdict := &Verdict{Findings: checked.Findings, Policy: r.policy, fresh: r.fresh}
	situation, err := r.situation(ctx, checked)
	if err != nil {
		return nil, err
	}
	if err := r.judgeSweeps(ctx, &situation, verdict); err != nil {
		return nil, err
	}
	remarks, err := r.policy.Findings(ctx, situation, pullCategory)
	if err != nil {
		return nil, err
	}
	scope := scopeOf(checked)
	if len(situation.Judged) == 0 {
		scope = scopeOf(checked, resultsCategory)
	}
	verdict.Findings, err = r.waive(ctx, append(verdict.Findings, remarks...), scope)
	return verdict, err
}

// checkChange judges what head adds to base, as this pull request's work.
func (r review) checkChange(ctx context.Context, base, head string) (check.Outcome, error) {
	return r.JudgeChange(ctx, change.Commits{Repo: r.Repo, Base: base, Head: head, Pull: &change.Pull{
		Number: r.pull.Number, Repository: r.pull.Base.Repository, Author: r.pull.Author,
		Title: r.pull.Title, Body: r.pull.Body, Draft: r.pull.Draft, Labels: slices.Clone(r.pull.Labels),
	}}, r.policy)
}

func (r review) fresh(ctx context.Context) (bool, error) {
	pull, err := r.GitHub.Pull(ctx, r.pull.Number)
	if err != nil {
		return false, err
	}
	now, err := r.gather(ctx, pull, r.settings, r.hint)
	return err == nil && r.same(now), err
}

func (r review) waive(ctx context.Context, findings []report.Finding, scope decide.WaiverScope) ([]report.Finding, error) {
	thread := observe.Conversation{Now: r.Clock.Now(), Author: r.pull.Author, Heads: r.heads, Comments: r.commands}
	var err error
	if slices.ContainsFunc(r.commands, func(c conversation.Comment) bool { return gives(c, r.settings.Waivers.Command) }) {
		if thread.History, err = r.history(ctx); err != nil {
			return nil, err
		}
	}
	in, err := observe.GatherWaivers(ctx, r.GitHub, r.settings.Waivers.Command, thread)
	if err != nil {
		return nil, err
	}
	return decide.ApplyWaivers(ctx, r.policy, in, findings, scope)
}

// history adds our own statuses to the records of when each commit was the head, because many
// pull requests start no sweep.
func (r review) history(ctx context.Context) (waiver.History, error) {
	events, err := r.GitHub.Events(ctx, r.pull.Number)
	if err != nil {
		return nil, err
	}
	history := observe.NewHistory(r.runs, events)
	for _, head := range r.heads {
		statuses, err := r.GitHub.Statuses(ctx, head)
		if err != nil {
			return nil, err
		}
		for _, status := range statuses {
			if r.isOurs(status) {
				history = append(history, waiver.Sighting{SHA: head, At: status.CreatedAt})
			}
		}
	}
	return history, nil
}

// isOurs keeps an author from planting a status on a commit before pushing it, to catch a waiver
// meant for another. A check that sets no status cannot know its account, and only rules out theirs.
func (r review) isOurs(status githubapi.Status) bool {
	trusted := status.Creator == r.reporter || (r.reporter == "" && status.Creator != r.pull.Author)
	return trusted && status.Context == StatusContext && status.State != githubapi.StateError &&
		strings.HasPrefix(status.Description, statusPrefix(r.pull.Number))
}
