// Package verify explores the lifecycles that a policy allows. A small model plays GitHub, the
// cluster and people; every decision in it is the real Rego's, on a snapshot of the model.
package verify

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Options say what to verify.
type Options struct {
	// Tree is the repository, if there is one. It only supplies the config that a violation's scenario names.
	Tree tree.Tree
	// Key and Image replace the stand-in candidate's, for rules that single out a config or an image.
	Key, Image string
	// Progress receives a line when the search begins, if it is not nil.
	Progress io.Writer
}

// Run explores the policy's lifecycles, and stops at the violation with the shortest scenario.
func Run(ctx context.Context, p *policy.Policy, options Options) (Result, error) {
	m, err := newModel(ctx, p, standIn(options))
	if err != nil {
		return Result{}, err
	}
	if options.Progress != nil {
		fmt.Fprintln(options.Progress, "exploring the policy's lifecycles")
	}
	events, runs, branch := m.newSearch(eventsView), m.newSearch(runView), m.newSearch(branchView)
	broken, err := explore(ctx, events, runs, branch)
	if err != nil {
		return Result{}, err
	}
	r := Result{
		Verdict: "pass", Properties: properties, JudgesRegressions: len(m.regression) > 0, texts: p.Texts(),
		States: len(events.nodes) + len(runs.nodes) + len(branch.nodes), Decisions: events.decisions + runs.decisions + branch.decisions,
	}
	if broken == nil {
		// No view has all counters high at once, and the worst case does.
		worst := m.worstCase(runs, branch)
		if last := m.play(ctx, worst.Scenario); last.fault != nil {
			broken = &last
		} else {
			r.WorstCase = &worst
		}
	}
	if broken != nil {
		r.Verdict = "fail"
		r.Violation, err = m.violation(ctx, broken, options)
	}
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return r, err
}

func (m *model) violation(ctx context.Context, broken *turn, options Options) (*Violation, error) {
	message := m.policy.Text("verify."+broken.fault.property+"."+broken.fault.text, broken.fault.values)
	v := &Violation{
		Property: broken.fault.property, Message: message.En, MessageZh: message.Zh,
		Rule: broken.decision.Rule, Actions: append([]string{}, broken.next.actions...), Scenario: broken.next.script,
	}
	if options.Tree != nil && options.Key == "" {
		v.Scenario.Key = m.keyToReplay(ctx, options.Tree, broken)
	}
	rules, err := m.policy.Rules()
	if at := slices.IndexFunc(rules, func(rule policy.Rule) bool { return rule.ID == v.Rule }); at >= 0 {
		v.File, v.Line = rules[at].File, rules[at].Line
	}
	return v, err
}
