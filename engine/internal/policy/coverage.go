package policy

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// Coverage is how far a run's results go.
type Coverage struct {
	// Short is set when points were measured for less than their full time.
	Short bool `json:"short"`
	// Measured and Unmeasured hold the labels of the points that have a usable result, and of the planned ones that have none.
	Measured   []string `json:"measured"`
	Unmeasured []string `json:"unmeasured"`
	// Uncovered holds the labels of the planned points and evals that a final sweep still owes.
	Uncovered []string `json:"uncovered"`
}

// Coverage asks the policy what a comparison covers.
func (p *Policy) Coverage(ctx context.Context, c results.Comparison) (coverage Coverage, err error) {
	err = p.Eval(ctx, "data.klaud.sweeps.coverage.summary", map[string]results.Comparison{"results": c}, &coverage)
	return coverage, err
}
