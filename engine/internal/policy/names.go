package policy

import (
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// ResultNames returns the names that the dashboard uses for models and frameworks.
func (p *Policy) ResultNames() (names results.Names, err error) {
	err = p.Setting("results.names", &names)
	return names, err
}

// HasOverlayRego reports whether the overlay adds or replaces any Rego.
func (p *Policy) HasOverlayRego() bool {
	return slices.ContainsFunc(p.Files("."), func(file File) bool { return file.Overlay && path.Ext(file.Path) == ".rego" })
}

// Rank returns the rank that the settings give a lifecycle rule, or 0.
func (p *Policy) Rank(id string) (rank float64) {
	_ = p.Setting("ranks."+id, &rank) // An overlay's rule may write its rank in its proposals instead.
	return rank
}
