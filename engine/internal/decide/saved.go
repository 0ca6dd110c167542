package decide

import (
	"context"
	"errors"

	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ErrNeedsEvidence means that a snapshot holds only a glance, which was enough for the policy that took it.
var ErrNeedsEvidence = errors.New("the snapshot was taken without evidence, and this policy would have looked at it")

// Saved returns what a policy makes of a stored snapshot, which may lack evidence.
func Saved(ctx context.Context, p *policy.Policy, s snapshot.Snapshot, options ...rego.EvalOption) (decision.Decision, error) {
	input, err := Input(ctx, p, s)
	if err != nil {
		return decision.Decision{}, err
	}
	d, err := Evaluate(ctx, p, input, options...)
	if s.Evidence == nil && (errors.Is(err, ErrNoRule) || d.Action != "" && !d.Settled) {
		return d, ErrNeedsEvidence
	}
	return d, err
}
