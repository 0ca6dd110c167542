package policy

import (
	"cmp"
	"slices"
	"strings"
)

// Layout is one form of the repository; schema/layout_traits.cue describes its fields.
type Layout struct {
	Name   string          `json:"-"`
	Order  float64         `json:"order"`
	Dir    string          `json:"dir"`
	Marker string          `json:"marker"`
	Traits map[string]bool `json:"traits"`
}

// Layouts returns the layouts in the settings, newest first.
func (p *Policy) Layouts() []Layout {
	// The schemas are needed to check the settings, so a mistake in these must not keep the schemas from compiling.
	if len(p.layouts()) == 0 {
		return slices.Clone(Builtin().layouts())
	}
	return slices.Clone(p.layouts())
}

func (p *Policy) readLayouts() []Layout {
	var byName map[string]Layout
	if p.Setting("layouts", &byName) != nil {
		return nil
	}
	var layouts []Layout
	for name, layout := range byName {
		layout.Name = name
		layouts = append(layouts, layout)
	}
	slices.SortFunc(layouts, func(a, b Layout) int { return cmp.Or(cmp.Compare(b.Order, a.Order), strings.Compare(a.Name, b.Name)) })
	return layouts
}

func (p *Policy) layoutNames() []string {
	var names []string
	for _, layout := range p.Layouts() {
		names = append(names, layout.Name)
	}
	return names
}

// layoutNamed returns the newest layout for a name that is none.
func (p *Policy) layoutNamed(name string) Layout {
	layouts := p.Layouts()
	return layouts[max(0, slices.IndexFunc(layouts, func(layout Layout) bool { return layout.Name == name }))]
}

// traitsOf gives every trait that any layout has a value, since CUE cannot test one that is absent.
func (p *Policy) traitsOf(layout Layout) map[string]bool {
	traits := map[string]bool{}
	for _, other := range slices.Concat(Builtin().Layouts(), p.Layouts()) {
		for name := range other.Traits {
			traits[name] = layout.Traits[name]
		}
	}
	return traits
}
