package policy

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// ResultNames returns the names that the dashboard uses for models and frameworks.
func (p *Policy) ResultNames() (names results.Names, err error) {
	err = p.Setting("results.names", &names)
	return names, err
}
