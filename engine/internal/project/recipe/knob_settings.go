package recipe

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// fractionStep is the kind of step of a knob that moves on the grid.
const fractionStep = "fraction"

// repairSettings is the part of the setting lifecycle.repair that says where knobs are.
// schema/settings_knobs.cue documents it.
type repairSettings struct {
	Directions     map[string]string       `json:"directions"`
	Knobs          map[string]knobSettings `json:"knobs"`
	ServerCommands map[string][]string     `json:"server_commands"`
}

type knobSettings struct {
	Step         string             `json:"step"`
	Directions   map[string]string  `json:"directions"`
	Defaults     map[string]float64 `json:"defaults"`
	Under        string             `json:"under"`
	OverriddenBy []string           `json:"overridden_by"`
}

// knobNames lists the knobs in use: those of recipes.knobs, and those with failure classes of their own.
func (l *Loader) knobNames() []string {
	names := slices.Clone(l.Settings.Knobs)
	for _, name := range slices.Sorted(maps.Keys(l.repair.Knobs)) {
		if l.repair.Knobs[name].Directions != nil && !hasName(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (l *Loader) isKnob(name string) bool { return hasName(l.knobNames(), name) }

// describe returns a knob's settings, which are empty for a name that is only listed.
func (l *Loader) describe(name string) knobSettings {
	for described, settings := range l.repair.Knobs {
		if SameName(described, name) {
			return settings
		}
	}
	return knobSettings{}
}

// Answers reports whether a class of failure moves a knob.
func (l *Loader) Answers(name, class string) bool {
	if own := l.describe(name).Directions; own != nil {
		return own[class] != ""
	}
	return l.repair.Directions[class] != ""
}

// SameName compares the names of two engine arguments, in which "-" and "_" are alike.
func SameName(a, b string) bool {
	return strings.ReplaceAll(a, "_", "-") == strings.ReplaceAll(b, "_", "-")
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return SameName(other, name) })
}

// NamePattern returns a regular expression for an argument's name, with separator between its words.
func NamePattern(name, separator string) string {
	return strings.NewReplacer("-", separator, "_", separator).Replace(regexp.QuoteMeta(name))
}
