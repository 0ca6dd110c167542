package decide

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/pullinput"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// NextSweep is the sweep whose results the policy wants to see next.
type NextSweep struct {
	// ID is 0 when the policy has seen enough.
	ID int64 `json:"id"`
	// WithEvals is false once a later sweep has replaced this one's evals.
	WithEvals bool `json:"with_evals"`
}

// SweepToCompare asks which sweep to add to in.Compared.
func SweepToCompare(ctx context.Context, p *policy.Policy, in pullinput.Input) (next NextSweep, err error) {
	err = p.Eval(ctx, "data.klaud.pullcheck.next_sweep", in, &next)
	return next, err
}

// SweepVerdict is what counts of the sweeps that were compared.
type SweepVerdict struct {
	// Final is the sweep that the head is judged by, or 0.
	Final    int64              `json:"final"`
	Judged   []pullinput.Judged `json:"judged"`
	Findings []report.Finding   `json:"findings"`
}

// Sweeps asks which findings of the compared sweeps still stand.
func Sweeps(ctx context.Context, p *policy.Policy, in pullinput.Input) (verdict SweepVerdict, err error) {
	err = p.Eval(ctx, "data.klaud.pullcheck.sweep_verdict", in, &verdict)
	return verdict, err
}

// StatusState asks whether the commit status is "pending", "failure" or "success", given in.Findings.
func StatusState(ctx context.Context, p *policy.Policy, in pullinput.Input) (state string, err error) {
	err = p.Eval(ctx, "data.klaud.pullcheck.state", in, &state)
	return state, err
}
