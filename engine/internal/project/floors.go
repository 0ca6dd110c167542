package project

import (
	"errors"
	"io/fs"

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
	name, src, err := p.floorsFile()
	if err != nil || src == nil {
		return nil, err
	}
	return ReadFloors(p.Policy, name, src)
}

// floorsFile returns the file of eval floors, or no data if the project has none.
func (p *Project) floorsFile() (name string, data []byte, err error) {
	for _, candidate := range p.Settings.EvalFloors {
		if data, err = p.Tree.Read(p.Path(candidate)); !errors.Is(err, fs.ErrNotExist) {
			return p.Path(candidate), data, err
		}
	}
	return "", nil, nil
}
