package project

import (
	"cmp"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ReadFloors reads a thresholds.yaml, in YAML or JSON syntax.
func ReadFloors(p *policy.Policy, name string, src []byte) (*results.Floors, error) {
	var floors results.Floors
	if err := p.Decode("#EvalFloors", name, src, &floors); err != nil {
		return nil, err
	}
	return &floors, nil
}

// Floors reads the project's thresholds.yaml. It returns nil if there is none.
func (p *Project) Floors() (*results.Floors, error) {
	switch file := p.FloorsFile(); {
	case file.Absent:
		return nil, nil
	case file.Raw == nil && file.Err != nil:
		return nil, cmp.Or(p.ReadErr(), fmt.Errorf("%s: %w", file.Path, file.Err))
	default:
		return ReadFloors(p.Policy, file.Path, file.Raw)
	}
}

// FloorsFile returns the file of eval floors, which is Absent if the project has none.
func (p *Project) FloorsFile() File {
	for _, candidate := range p.Settings.EvalFloors {
		if file := p.ReadFile(p.Path(candidate)); !file.Absent {
			return file
		}
	}
	return File{Absent: true}
}
