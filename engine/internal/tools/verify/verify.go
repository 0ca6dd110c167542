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
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Options say what to verify.
type Options struct {
	// Tree is the repository whose configs are the candidates. Without one there is a stand-in.
	Tree tree.Tree
	// Key limits the candidates to one config, and Image is their new image.
	Key, Image string
	// Progress receives a line when each exploration begins, if it is not nil.
	Progress io.Writer
}

// Run explores the lifecycles of each candidate that the policy tells apart, and stops at the first violation.
func Run(ctx context.Context, p *policy.Policy, options Options) (Result, error) {
	found, err := takeSurvey(ctx, p, options)
	if err != nil {
		return Result{}, err
	}
	r := Result{Verdict: "pass", Properties: properties, JudgesRegressions: true, Unexplored: append([]Gap{}, found.gaps...), texts: p.Texts()}
	for i, c := range found.classes {
		if options.Progress != nil {
			fmt.Fprintf(options.Progress, "exploring the policy's lifecycles for %s (%d of %d)\n", inert.Terminal(c.members[0].key), i+1, len(found.classes))
		}
		views := []view{runView, branchView, sharedView, waitsView, hoursView}
		// The events view counts nothing, so other budgets alone do not call for it again.
		if !slices.ContainsFunc(found.classes[:i], func(earlier *class) bool { return slices.Equal(earlier.marks, c.marks) }) {
			views = append(views, eventsView)
		}
		err := r.add(ctx, p, c, views)
		if ctx.Err() != nil {
			return Result{}, ctx.Err()
		}
		if err != nil || r.Violation != nil {
			return r, err
		}
	}
	return r, nil
}

// add explores one class in some views, of which the first three are runView, branchView and sharedView.
func (r *Result) add(ctx context.Context, p *policy.Policy, c *class, views []view) error {
	m, err := newModel(ctx, p, c.members[0])
	if err != nil {
		return err
	}
	var searches []*search
	for _, v := range views {
		searches = append(searches, m.newSearch(v))
	}
	broken, err := explore(ctx, searches...)
	if err != nil {
		return err
	}
	for _, x := range searches {
		r.States, r.Decisions = r.States+len(x.nodes), r.Decisions+x.decisions
	}
	r.Explored, r.JudgesRegressions = append(r.Explored, c.describe()), r.JudgesRegressions && len(m.regression) > 0
	if broken == nil {
		// No view has all counters high at once, and the worst case does.
		worst := m.worstCase(searches[0], searches[1])
		worst.SharedRetries = sharedRetries(searches[0], searches[2])
		last := m.play(ctx, worst.peak)
		if last.fault == nil {
			if r.WorstCase == nil || worst.GPURuns > r.WorstCase.GPURuns {
				r.WorstCase = &worst
			}
			return nil
		}
		broken = &last
	}
	r.Verdict, r.WorstCase = "fail", nil
	r.Violation, err = m.violation(ctx, broken, c)
	return err
}

func (m *model) violation(ctx context.Context, broken *turn, c *class) (*Violation, error) {
	message := m.policy.Text("verify."+broken.fault.property+"."+broken.fault.text, broken.fault.values)
	v := &Violation{
		Property: broken.fault.property, Message: message.En, MessageZh: message.Zh,
		Rule: broken.decision.Rule, Actions: append([]string{}, broken.next.actions...), Scenario: m.replayable(ctx, broken, c),
	}
	rules, err := m.policy.Rules()
	if at := slices.IndexFunc(rules, func(rule policy.Rule) bool { return rule.ID == v.Rule }); at >= 0 {
		v.File, v.Line = rules[at].File, rules[at].Line
	}
	return v, err
}
