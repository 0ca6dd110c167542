package check

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Validate applies the schemas to a whole tree.
func Validate(ctx context.Context, t tree.Tree, p *policy.Policy) ([]report.Finding, error) {
	facts, err := change.GatherTree(ctx, t, p)
	if err != nil || len(facts.Input.Problems) == 0 {
		return nil, err
	}
	findings, err := p.Findings(ctx, facts.Input, "changelog", "config")
	return change.Locate(findings, facts.Head), err
}
