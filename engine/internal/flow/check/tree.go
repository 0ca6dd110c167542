package check

import (
	"cmp"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Tree judges a whole tree as Validate does, and its eval floors, and says which files it read.
func Tree(ctx context.Context, t tree.Tree, p *policy.Policy) (report.Result, error) {
	watched := tree.Watch(t)
	findings, err := Validate(ctx, watched, p)
	if err != nil {
		return report.Result{}, err
	}
	facts, read, err := change.Survey(watched, p)
	if err == nil && len(facts.Input.Problems) > 0 {
		var more []report.Finding
		more, err = p.Findings(ctx, facts.Input, "check", "config")
		findings = append(findings, change.Locate(more, facts.Head)...)
	}
	result := report.New(findings)
	result.Read = &read
	return result, cmp.Or(watched.Err(), err)
}
