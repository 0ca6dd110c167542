package results

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
)

// LoadNames reads the dashboard's names from the settings.
func LoadNames(p *policy.Policy) (names Names, err error) {
	err = p.Setting("results.names", &names)
	return names, err
}

// ReadFloors reads a thresholds.yaml, in YAML or JSON syntax.
func ReadFloors(p *policy.Policy, name string, src []byte) (*Floors, error) {
	var floors Floors
	if err := p.Decode("#EvalFloors", name, src, &floors); err != nil {
		return nil, err
	}
	return &floors, nil
}

// FloorsOf reads a project's thresholds.yaml. It returns nil if there is none.
func FloorsOf(p *project.Project) (*Floors, error) {
	name, src, err := p.EvalFloors()
	if err != nil || src == nil {
		return nil, err
	}
	return ReadFloors(p.Policy, name, src)
}

// Judge runs the results/ rules, an overlay's among them, on a comparison.
func Judge(ctx context.Context, p *policy.Policy, c Comparison) ([]report.Finding, error) {
	return p.Findings(ctx, map[string]Comparison{"results": c}, "results")
}
