package decide

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Results runs the results/ rules, an overlay's among them, on a comparison.
func Results(ctx context.Context, p *policy.Policy, c results.Comparison) ([]report.Finding, error) {
	return p.Findings(ctx, map[string]results.Comparison{"results": c}, p.CategoriesReading("results")...)
}
