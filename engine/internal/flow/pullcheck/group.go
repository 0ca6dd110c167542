package pullcheck

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/pullinput"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
)

// judgeGroup judges each pull request of a merge group as it lands on those before it. Sweeps are
// left out: their verdict is what let a pull request into the queue.
func (c Checker) judgeGroup(ctx context.Context, subject pullstate.Subject, reporter string) (*Verdict, error) {
	group := subject.Group
	on, err := c.openBase(ctx, githubapi.Tip{Branch: group.Branch, SHA: group.Base}, subject.Head, group.Base, group.Parent)
	if err != nil {
		return nil, err
	}
	members, err := pullstate.Members(ctx, c.Repo, subject)
	if err != nil {
		return nil, err
	}
	files, err := c.Repo.Diff(ctx, group.Base, subject.Head)
	if err != nil {
		return nil, err
	}
	verdict := &Verdict{Policy: on.Policy}
	verdict.Commits = &report.Compared{
		Base: report.Revision{Name: group.Branch, SHA: group.Base}, Head: report.Revision{SHA: subject.Head}, MergeBase: group.Base, Files: len(files),
	}
	for _, m := range members {
		findings, err := c.judgeMember(ctx, on, m, reporter)
		if err != nil {
			return nil, err
		}
		verdict.Findings = append(verdict.Findings, findings...)
	}
	verdict.State, err = decide.StatusState(ctx, on.Policy, pullinput.Input{Findings: verdict.Findings})
	return verdict, err
}

func (c Checker) judgeMember(ctx context.Context, on base, m pullstate.Member, reporter string) ([]report.Finding, error) {
	if m.Pull == 0 {
		checked, err := c.JudgeChange(ctx, change.Commits{Repo: c.Repo, Base: m.Base, Head: m.Head}, on.Policy)
		if err != nil {
			return nil, err
		}
		return WaiveOffline(ctx, on.Policy, checked, c.Clock.Now())
	}
	pull, err := c.GitHub.Pull(ctx, m.Pull)
	if err != nil {
		return nil, err
	}
	// Warnings about reviews have been given on the pull request, and are not worth several calls for each member.
	r := review{base: on, checker: c, reporter: reporter, noConversation: !on.Policy.ConversationCanBlock()}
	if r.noConversation {
		r.State, err = pullstate.ReadForWaivers(ctx, on.sweeps, pull, on.tip)
	} else {
		r.State, err = pullstate.Read(ctx, on.sweeps, pull, on.tip, pullstate.Subject{})
	}
	if err != nil {
		return nil, err
	}
	checked, err := r.checkChange(ctx, m.Base, m.Head)
	if err != nil {
		return nil, err
	}
	scope := scopeOf(on.Policy, checked, "results", "pull")
	if r.noConversation {
		scope.Unjudged = append(scope.Unjudged, "review")
	}
	return r.waive(ctx, checked.Findings, scope)
}
