package project

import (
	"bytes"
	"cmp"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Trait is something that upstream does in some layouts; schema/layout_traits.cue describes each.
type Trait string

// The traits that the engine itself asks for.
const (
	AnyMaster    Trait = "any_master"
	RecipeDirs   Trait = "recipe_dirs"
	RecipePaths  Trait = "recipe_paths"
	ShellRecipes Trait = "shell_recipes"
)

// Has reports whether the project's layout has a trait.
func (p *Project) Has(trait Trait) bool { return p.layout.Traits[string(trait)] }

// location is a directory that may hold the project, with the layouts that keep it there, newest first.
type location struct {
	dir     string
	layouts []policy.Layout
	masters []*Master
}

// findMasters sets the layout, Dir, Masters and Ignored. base is the project before a change, or nil.
func (p *Project) findMasters(base *Project) error {
	if base != nil && !base.exists() {
		base = nil
	}
	locations, err := p.locations(base)
	if err != nil {
		return err
	}
	chosen := locations[0]
	for _, other := range locations[1:] {
		if p.isLikelier(other, chosen, base != nil) {
			chosen, other = other, chosen
		}
		p.Ignored = append(p.Ignored, other.masters...)
	}
	p.Dir, p.Masters, p.layout = chosen.dir, chosen.masters, chosen.layout(base)
	p.Layout = Layout(p.layout.Name)
	// A link to one of the project's own masters hides nothing.
	p.Ignored = slices.DeleteFunc(p.Ignored, func(other *Master) bool {
		return other.Absent || slices.ContainsFunc(p.Masters, func(own *Master) bool { return own.Raw != nil && slices.Equal(own.Raw, other.Raw) })
	})
	return nil
}

// locations lists the base's directory first, and then the others from the newest layout's on.
func (p *Project) locations(base *Project) ([]location, error) {
	var all []location
	for _, layout := range p.Policy.Layouts() {
		dir := path.Clean(cmp.Or(layout.Dir, p.Settings.ProjectDir))
		if i := slices.IndexFunc(all, func(l location) bool { return l.dir == dir }); i >= 0 {
			all[i].layouts = append(all[i].layouts, layout)
			continue
		}
		masters, err := p.mastersIn(dir, layout)
		if err != nil {
			return nil, err
		}
		at := len(all)
		if base != nil && base.Dir == dir {
			at = 0
		}
		all = slices.Insert(all, at, location{dir, []policy.Layout{layout}, masters})
	}
	return all, nil
}

// isLikelier tells the project from a stub or a leftover. The changelog shows which is which, and
// failing that the size. But a change stays with its base, so that adding files cannot lead the check away.
func (p *Project) isLikelier(other, chosen location, hasBase bool) bool {
	if !anyPresent(other.masters) || !anyPresent(chosen.masters) {
		return anyPresent(other.masters)
	}
	if inOther := p.hasChangelog(other.dir); inOther != p.hasChangelog(chosen.dir) {
		return inOther
	}
	return !hasBase && totalSize(other.masters) > totalSize(chosen.masters)
}

// layout returns the newest layout that fits. Removing its marker does not take a change back to an older one.
func (l location) layout(base *Project) policy.Layout {
	for _, layout := range l.layouts {
		marked := slices.ContainsFunc(l.masters, func(master *Master) bool { return hasWord(master.Text, layout.Marker) })
		if layout.Marker == "" || marked || (base != nil && base.layout.Name == layout.Name) {
			return layout
		}
	}
	return l.layouts[len(l.layouts)-1]
}

// hasWord looks for a word in YAML, outside comments.
func hasWord(text []byte, word string) bool {
	for line := range bytes.Lines(text) {
		if code, _, _ := bytes.Cut(line, []byte("#")); bytes.Contains(code, []byte(word)) {
			return true
		}
	}
	return false
}
