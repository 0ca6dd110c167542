// Package check judges a change, or a whole tree, without the network.
package check

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Outcome is a judged change.
type Outcome struct {
	change.Facts
	Findings []report.Finding
}

// Run judges what a commit or the working tree adds to its merge base.
func Run(ctx context.Context, commits change.Commits, p *policy.Policy) (Outcome, error) {
	// The rules compile while git is read. Judge meets any error again.
	go p.Prepare(categories(p)...) //nolint:errcheck
	subject, err := commits.Subject(ctx)
	if err != nil {
		return Outcome{}, err
	}
	return Judge(ctx, subject, p)
}

// Judge judges the difference between two trees.
func Judge(ctx context.Context, subject change.Subject, p *policy.Policy) (Outcome, error) {
	facts, err := change.Gather(subject, p)
	if err != nil {
		return Outcome{}, err
	}
	findings, err := p.Findings(ctx, facts.Input, categories(p)...)
	return Outcome{Facts: facts, Findings: change.Locate(findings, facts.Head)}, err
}

// categories leaves out the rules whose input other packages gather: GitHub's facts and a proposed overlay.
func categories(p *policy.Policy) []string {
	return slices.DeleteFunc(p.Categories(), func(category string) bool {
		return category == "results" || category == "waivers" || category == "pull" || category == "policy"
	})
}
