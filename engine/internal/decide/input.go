package decide

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Input returns the snapshot as the lifecycle rules read it: causes picked from matches, raw results
// judged, and waivers applied. Doing so at each decision lets a replay show what a new policy changes.
func Input(ctx context.Context, p *policy.Policy, s snapshot.Snapshot) (_ snapshot.Snapshot, err error) {
	if s.Evidence == nil {
		return s, nil
	}
	if s.Runs, err = withCauses(ctx, p, s.Runs); err != nil {
		return s, err
	}
	evidence := *s.Evidence
	s.Evidence = &evidence
	if evidence.Findings, err = Waive(ctx, p, s.Waivers, evidence.Findings); err != nil || evidence.Sweep == nil {
		return s, err
	}
	sweep := *evidence.Sweep
	evidence.Sweep = &sweep
	if s.Results != nil {
		if sweep.Findings, err = p.Findings(ctx, s, "results"); err != nil {
			return s, err
		}
		coverage, err := p.Coverage(ctx, *s.Results)
		if err != nil {
			return s, err
		}
		sweep.Uncovered, s.Results = coverage.Uncovered, nil
	}
	sweep.Findings, err = Waive(ctx, p, s.Waivers, sweep.Findings)
	return s, err
}

// Waive turns the findings that a waiver excuses into notices. Remarks on the waivers themselves are left to check.
func Waive(ctx context.Context, p *policy.Policy, waivers waiver.Input, findings []report.Finding) ([]report.Finding, error) {
	if len(findings) == 0 {
		return findings, nil
	}
	waived, err := ApplyWaivers(ctx, p, waivers, findings, WaiverScope{})
	if err != nil {
		return nil, err
	}
	return waived[:len(findings)], nil
}
