package decide

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/snapshot"
)

// Input returns the snapshot as the lifecycle rules read it: with its raw results judged by the
// results rules. Judging at each decision lets a replay show what a new threshold would change.
func Input(ctx context.Context, p *policy.Policy, s snapshot.Snapshot) (snapshot.Snapshot, error) {
	if s.Results == nil || s.Evidence == nil || s.Evidence.Sweep == nil {
		return s, nil
	}
	findings, err := p.Findings(ctx, s, "results")
	if err != nil {
		return s, err
	}
	evidence, sweep := *s.Evidence, *s.Evidence.Sweep
	sweep.Findings = findings
	evidence.Sweep = &sweep
	s.Evidence, s.Results = &evidence, nil
	return s, nil
}
