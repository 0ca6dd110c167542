package pullcheck

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// scopeOf names the inputs that no rule was given, so that waivers of their rules are not called unused.
func scopeOf(p *policy.Policy, checked check.Outcome, missingInputs ...string) decide.WaiverScope {
	scope := decide.WaiverScope{Configs: slices.Sorted(maps.Keys(checked.Input.Configs))}
	for _, input := range missingInputs {
		scope.Unjudged = append(scope.Unjudged, p.CategoriesReading(input)...)
	}
	return scope
}

// WaiveOffline applies the standing waivers to a change that was judged without GitHub.
func WaiveOffline(ctx context.Context, p *policy.Policy, checked check.Outcome, now time.Time) ([]report.Finding, error) {
	return decide.ApplyWaivers(ctx, p, waiver.Offline(now), checked.Findings, scopeOf(p, checked, "results", "pull"))
}

// review is the judging of one pull request as it was at one moment.
type review struct {
	*pullstate.State
	base
	checker Checker
	// reporter is the account that sets the check's statuses, or "" if that is not known.
	reporter string
	// noConversation leaves out the rules that read the conversation.
	noConversation bool
}

func (r review) verdict(ctx context.Context) (*Verdict, error) {
	checked, err := r.checkChange(ctx, r.tip, r.Pull.Head.SHA)
	if err != nil {
		return nil, err
	}
	verdict := &Verdict{Findings: checked.Findings, Commits: checked.Compared, Sweep: checked.Input.Sweep, Policy: r.Policy, facts: r.State}
	in, err := r.Input(ctx, len(checked.Selected()) > 0)
	if err != nil {
		return nil, err
	}
	if err := r.judgeSweeps(ctx, &in, verdict); err != nil {
		return nil, err
	}
	remarks, err := r.Policy.Findings(ctx, in, r.Policy.CategoriesReading("pull")...)
	if err != nil {
		return nil, err
	}
	scope := scopeOf(r.Policy, checked)
	if len(in.Judged) == 0 {
		scope = scopeOf(r.Policy, checked, "results")
	}
	if verdict.Findings, err = r.waive(ctx, append(verdict.Findings, remarks...), scope); err != nil {
		return nil, err
	}
	in.Findings = verdict.Findings
	verdict.State, err = decide.StatusState(ctx, r.Policy, in)
	return verdict, err
}

// checkChange judges what head adds to base, as this pull request's work.
func (r review) checkChange(ctx context.Context, base, head string) (check.Outcome, error) {
	return r.checker.JudgeChange(ctx, r.commits(base, head), r.Policy)
}

func (r review) commits(base, head string) change.Commits {
	pull := &change.Pull{
		Number: r.Pull.Number, Repository: r.Pull.Base.Repository, Author: r.Pull.Author,
		Title: r.Pull.Title, Body: r.Pull.Body, Draft: r.Pull.Draft, Labels: slices.Clone(r.Pull.Labels),
	}
	commits := change.Commits{
		Repo: r.checker.Repo, Base: base, Head: head, BaseName: r.Pull.Base.Branch, HeadName: fmt.Sprint("#", r.Pull.Number), Pull: pull, Parent: r.Parent,
	}
	if !r.noConversation {
		commits.Conversation = func(ctx context.Context, in change.Input) (*conversation.Thread, error) {
			return r.converse(ctx, in, false)
		}
	}
	return commits
}

func (r review) waive(ctx context.Context, findings []report.Finding, scope decide.WaiverScope) ([]report.Finding, error) {
	waivers, err := r.Waivers(ctx, r.reporter)
	if err != nil {
		return nil, err
	}
	return decide.ApplyWaivers(ctx, r.Policy, waivers, findings, scope)
}
