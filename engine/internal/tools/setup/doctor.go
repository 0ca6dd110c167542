// Package setup fits klaud-policy to a repository, and finds what would not work there.
// It gathers the facts and writes the files. The judgements are in policy/setup and policy/rules/setup.
package setup

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Doctor runs the rules of setup/ on a tree, and on what GitHub says about its repository.
func Doctor(ctx context.Context, t tree.Tree, p *policy.Policy, github GitHub) ([]report.Finding, error) {
	in, opened, err := gather(t, p)
	if err != nil {
		return nil, err
	}
	if in.Project != nil {
		if err := in.addDrift(opened); err != nil {
			return nil, err
		}
	}
	in.GitHub = github
	findings, err := p.Findings(ctx, in, p.CategoriesReading("setup")...)
	return change.Locate(findings, opened), err
}
