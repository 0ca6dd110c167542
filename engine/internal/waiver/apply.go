package waiver

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
)

// Scope says what was checked, so that a waiver which had no chance is not called unused.
type Scope struct {
	// Configs are the keys of the configs that the change touches.
	Configs []string
	// Unjudged are the rule categories that did not run.
	Unjudged []string
}

// question is the CUE definition #WaiverInput.
type question struct {
	Waivers  Input     `json:"waivers"`
	Findings []subject `json:"findings"`
	Configs  []string  `json:"configs"`
	Unjudged []string  `json:"unjudged"`
}

type subject struct {
	Rule    string   `json:"rule"`
	Configs []string `json:"configs"`
}

// Command returns the words that start a waiver in a comment.
func Command(p *policy.Policy) (string, error) {
	var command string
	err := p.Setting("waivers.command", &command)
	return command, err
}

// Apply returns the findings with each excused one turned into a notice that says who excused it
// and why, followed by findings about waivers that expired, do not count or went unused.
func Apply(ctx context.Context, p *policy.Policy, in Input, findings []report.Finding, scope Scope) ([]report.Finding, error) {
	var granted map[string]struct{}
	if err := p.Setting("waivers.granted", &granted); err != nil || len(granted)+len(in.Comments) == 0 {
		return findings, err // most checks stop here, and compile nothing
	}
	q := question{in, []subject{}, append([]string{}, scope.Configs...), append([]string{}, scope.Unjudged...)}
	findings = slices.Clone(findings)
	var excusable []*report.Finding
	for i, finding := range findings {
		if finding.Severity != report.Notice {
			excusable = append(excusable, &findings[i])
			q.Findings = append(q.Findings, subject{finding.Rule, append([]string{}, finding.Configs...)})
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
	remarks, err := p.Findings(ctx, q, "waivers")
	return append(findings, remarks...), err
}
