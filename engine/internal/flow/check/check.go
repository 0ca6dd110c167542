// Package check judges a change, or a whole tree, without the network.
package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Outcome is a judged change.
type Outcome struct {
	change.Facts
	Findings []report.Finding
	// Compared says which commits were judged. It is nil if the trees did not come from Run.
	Compared *report.Compared
}

// Run judges what a commit or the working tree adds to its merge base.
func Run(ctx context.Context, commits change.Commits, p *policy.Policy) (Outcome, error) {
	// The rules compile while git is read. Any error comes up again when they run.
	go p.Prepare(p.CategoriesReading("check")...) //nolint:errcheck
	facts, compared, err := commits.Gather(ctx, p)
	if err != nil {
		return Outcome{}, err
	}
	if facts.Input.Conversation, err = conversationFor(ctx, commits, facts.Input, p); err != nil {
		return Outcome{}, err
	}
	outcome, err := judgeFacts(ctx, facts, p)
	outcome.Compared = &compared
	if stack := facts.Input.Stack; err == nil && stack != nil && stack.Assumed && stack.Head != "" {
		var inParent []report.Finding
		inParent, err = errorsUpTo(ctx, stack.Head, commits, p)
		outcome.Findings = append(outcome.Findings, inParent...)
	}
	return outcome, err
}

// conversationFor returns nil offline, and when no enabled rule names the conversation.
func conversationFor(ctx context.Context, commits change.Commits, in change.Input, p *policy.Policy) (*conversation.Thread, error) {
	if commits.Conversation == nil || commits.Pull == nil {
		return nil, nil
	}
	needs, err := p.RuleNeeds(p.CategoriesReading("check")...)
	if err != nil || !needs.Names("conversation") {
		return nil, err
	}
	return commits.Conversation(ctx, in)
}

// errorsUpTo judges the commits that are assumed to be a parent's. Nobody has confirmed that
// another pull request holds them, so they may be judged nowhere else.
func errorsUpTo(ctx context.Context, head string, commits change.Commits, p *policy.Policy) ([]report.Finding, error) {
	commits.Head, commits.Pull = head, nil
	parent, err := Run(ctx, commits, p)
	return slices.DeleteFunc(parent.Findings, func(finding report.Finding) bool { return finding.Severity != report.Error }), err
}

// Judge judges the difference between two trees.
func Judge(ctx context.Context, subject change.Subject, p *policy.Policy) (Outcome, error) {
	facts, err := change.Gather(subject, p)
	if err != nil {
		return Outcome{}, err
	}
	return judgeFacts(ctx, facts, p)
}

func judgeFacts(ctx context.Context, facts change.Facts, p *policy.Policy) (Outcome, error) {
	if err := facts.AddSweep(ctx); err != nil {
		return Outcome{}, err
	}
	return applyRules(ctx, facts, p, p.CategoriesReading("check"))
}

func applyRules(ctx context.Context, facts change.Facts, p *policy.Policy, categories []string) (Outcome, error) {
	needs, err := p.RuleNeeds(categories...)
	if err == nil {
		err = facts.AddNeeded(needs)
	}
	if err != nil {
		return Outcome{}, err
	}
	findings, err := p.Findings(ctx, facts.Input, categories...)
	if facts.Input.Conversation == nil {
		// Such a rule would take the silence for "nobody has approved".
		findings = slices.DeleteFunc(findings, func(finding report.Finding) bool { return p.ReadsConversation(finding.Rule) })
	}
	outcome := Outcome{Facts: facts, Findings: change.Locate(findings, facts.Head)}
	return outcome, cmp.Or(err, facts.ReadErr())
}
