package decide

import (
	"cmp"
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// StartVerdict is what the rules say to a start.
type StartVerdict struct {
	// Findings are in the order of the setting start.order.
	Findings []report.Finding
	// Refusal is the first of them that is an error, or nil. Outcome is set with it.
	Refusal *report.Finding
	Outcome string
	// Overridden are the findings that would have refused. Findings has them as warnings.
	Overridden []report.Finding
}

// Start asks the rules whether a candidate may be opened. The input is a #StartInput.
// The errors of the rules in override only warn.
func Start(ctx context.Context, p *policy.Policy, input any, override ...string) (verdict StartVerdict, err error) {
	var settings struct {
		Order    []string          `json:"order"`
		Outcomes map[string]string `json:"outcomes"`
	}
	if err := p.Setting("start", &settings); err != nil {
		return verdict, err
	}
	if verdict.Findings, err = p.Findings(ctx, input, p.CategoriesReading("start")...); err != nil {
		return verdict, err
	}
	place := func(f report.Finding) int {
		return cmp.Or(slices.Index(settings.Order, f.Rule)+1, len(settings.Order)+1)
	}
	slices.SortStableFunc(verdict.Findings, func(a, b report.Finding) int { return place(a) - place(b) })
	for i, finding := range verdict.Findings {
		if finding.Severity == report.Error && slices.Contains(override, finding.Rule) {
			verdict.Overridden = append(verdict.Overridden, finding)
			verdict.Findings[i].Severity, verdict.Findings[i].Help, verdict.Findings[i].HelpZh = report.Warning, "", ""
		}
	}
	if i := slices.IndexFunc(verdict.Findings, func(f report.Finding) bool { return f.Severity == report.Error }); i >= 0 {
		verdict.Refusal = &verdict.Findings[i]
		verdict.Outcome = cmp.Or(settings.Outcomes[verdict.Refusal.Rule], "none")
	}
	return verdict, nil
}

// ImageChanges describes a bump, once for each image that it replaces. The input is a #StartInput.
func ImageChanges(ctx context.Context, p *policy.Policy, input any) (changes []imageref.Change, err error) {
	err = p.Eval(ctx, "data.klaud.images.bump.changes", input, &changes)
	return changes, err
}
