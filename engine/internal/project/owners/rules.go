package owners

import (
	"slices"
	"strings"
)

// Pattern returns the pattern of the line that decides a path, or "".
func (f File) Pattern(path string) string {
	if rule, err := f.rules.Match(path); rule != nil && err == nil {
		return rule.RawPattern()
	}
	return ""
}

// All returns everyone whom any line names, sorted and in lower case.
func (f File) All() []string {
	names := []string{}
	for _, rule := range f.rules {
		for _, owner := range rule.Owners {
			names = append(names, strings.ToLower(owner.String()))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
