package decide

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ShortRun asks the policy whether the results were measured for less time than
// a full run, as under agentx-fast. The comparison needs no baseline.
func ShortRun(ctx context.Context, p *policy.Policy, c results.Comparison) (short bool, err error) {
	err = p.Eval(ctx, "data.klaud.results.short_run", map[string]results.Comparison{"results": c}, &short)
	return short, err
}
