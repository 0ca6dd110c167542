// Package check judges a change, or a whole tree, without the network.
package check

import (
	"cmp"
	"context"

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
	outcome, err := judgeFacts(ctx, facts, p)
	outcome.Compared = &compared
	return outcome, err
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
	findings, err := p.Findings(ctx, facts.Input, p.CategoriesReading("check")...)
	outcome := Outcome{Facts: facts, Findings: change.Locate(findings, facts.Head)}
	return outcome, cmp.Or(err, facts.ReadErr())
}
