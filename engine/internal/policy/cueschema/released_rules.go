package cueschema

import (
	"maps"
	"slices"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// The first release kept cross-field rules in CUE, as #ConfigRules and its like. This file
// evaluates those of an overlay that adds to them or holds a copy; nothing built in needs it.

// releasedBreach is one element of `broken`, as schema/config_rules.cue describes it.
type releasedBreach struct {
	At []any `json:"at"`
	// Field is a name, or a path below At.
	Field    any         `json:"field"`
	Reads    []string    `json:"reads"`
	Values   i18n.Values `json:"values"`
	Advisory bool        `json:"advisory"`
	Message  string      `json:"message"`
	Help     string      `json:"help"`
}

// hasReleasedCopy tells whether the overlay replaces a file with one from before the rules moved to Rego.
func (s *Schema) hasReleasedCopy(definition string) bool {
	return s.overlayDeclares(definition+"Rules") && !s.Definition(definition+"Rules.inRego").Exists()
}

func (c *checker) releasedBreaches() ([]Breach, error) {
	name := c.definition + "Rules"
	if !c.schema.overlayDeclares(name) {
		return nil, nil
	}
	rules := c.schema.Definition(name)
	value, _ := readable(c.data, false)
	counts := fieldCounts{}
	counts.add(value, "")
	inputs := map[string]any{"value": value, "written": c.written, "census": counts}
	maps.Copy(inputs, c.Facts)
	maps.DeleteFunc(inputs, func(field string, _ any) bool { return !rules.Allows(cue.Str(field)) })
	var broken map[string][]releasedBreach
	if err := rules.Unify(literals().Encode(inputs)).LookupPath(cue.MakePath(cue.Str("broken"))).Decode(&broken); err != nil {
		return nil, positioned(err, c.schema.sources)
	}
	var breaches []Breach
	for _, id := range slices.Sorted(maps.Keys(broken)) {
		for _, b := range broken[id] {
			if c.followsFromGap(b) {
				c.markGapsUnusable()
				continue
			}
			breach := Breach{Text: "breach." + id, Values: b.Values, Advisory: b.Advisory}
			breach.Message.En, breach.Help.En = b.Message, b.Help
			for _, step := range slices.Concat(steps(b.At), steps(b.Field)) {
				breach.Path = append(breach.Path, step)
			}
			breaches = append(breaches, breach)
		}
	}
	return breaches, nil
}

// followsFromGap tells whether a breach is in a gap, or read one that is in its mapping or above it.
func (c *checker) followsFromGap(b releasedBreach) bool {
	scope := steps(b.At)
	if _, inGap := covering(c.gaps, slices.Concat(scope, steps(b.Field))); inGap {
		return true
	}
	return slices.ContainsFunc(c.gapPaths, func(path []string) bool {
		parent, name := split(path)
		for isIndex(name) {
			parent, name = split(parent)
		}
		return slices.Contains(b.Reads, name) && (within(path, scope) || within(scope, parent))
	})
}

// fieldCounts counts fields by the name of their parent, then by their own.
type fieldCounts map[string]map[string]int

func (c fieldCounts) add(data any, parent string) {
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			c.add(item, parent)
		}
	case map[string]any:
		if c[parent] == nil {
			c[parent] = map[string]int{}
		}
		for name, value := range data {
			c[parent][name]++
			c.add(value, name)
		}
	}
}
