package decide

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// WaiverScope says what was checked, so that a waiver which had no chance is not called unused.
type WaiverScope struct {
	// Configs are the keys of the configs that the change touches.
	Configs []string
	// Unjudged are the rule categories that did not run.
	Unjudged []string
}

// waiverInput is the CUE definition #WaiverInput.
type waiverInput struct {
	Waivers  waiver.Input `json:"waivers"`
	Findings []waivable   `json:"findings"`
	Configs  []string     `json:"configs"`
	Unjudged []string     `json:"unjudged"`
}

type waivable struct {
	Rule    string   `json:"rule"`
	Configs []string `json:"configs"`
}

// ApplyWaivers returns the findings with each excused one turned into a notice that says who excused it
// and why, followed by findings about waivers that expired, do not count or went unused.
func ApplyWaivers(ctx context.Context, p *policy.Policy, in waiver.Input, findings []report.Finding, scope WaiverScope) ([]report.Finding, error) {
	var granted map[string]struct{}
	if err := p.Setting("waivers.granted", &granted); err != nil || (len(granted)+len(in.Comments) == 0 && !p.OverlayJudges("waivers")) {
		return findings, err // The built-in rules have nothing to say without a waiver, so they are not compiled.
	}
	q := waiverInput{in, []waivable{}, append([]string{}, scope.Configs...), append([]string{}, scope.Unjudged...)}
	findings = slices.Clone(findings)
	var excusable []*report.Finding
	for i, finding := range findings {
		if finding.Severity != report.Notice {
			excusable = append(excusable, &findings[i])
			q.Findings = append(q.Findings, waivable{finding.Rule, append([]string{}, finding.Configs...)})
		}
	}
	var excuses map[int]*report.Waiver
	if err := p.Eval(ctx, "data.klaud.waivers.excuses", q, &excuses); err != nil {
		return nil, err
	}
	for i, finding := range excusable {
		if excuses[i] != nil {
			finding.Severity, finding.Waiver = report.Notice, excuses[i]
		}
	}
	remarks, err := p.Findings(ctx, q, p.CategoriesReading("waivers")...)
	return append(findings, remarks...), err
}
