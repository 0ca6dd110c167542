package policy

import (
	"slices"
	"strings"
)

// Categories returns the categories of check rules, such as "changelog".
func (p *Policy) Categories() []string {
	var categories []string
	for _, m := range p.modules() {
		if category := m.category(); category != "" && !m.isTest() {
			categories = append(categories, category)
		}
	}
	slices.Sort(categories)
	return slices.Compact(categories)
}

func (m module) category() string {
	name, ok := strings.CutPrefix(m.pkg, checkRules)
	if !ok {
		return ""
	}
	category, _, _ := strings.Cut(name, ".")
	return category
}

// CategoriesReading returns the categories whose rules are given an input: "check", "results", "pull",
// "start", "waivers" or "overlay". The setting "categories" says which.
func (p *Policy) CategoriesReading(input string) []string {
	return slices.DeleteFunc(p.Categories(), func(category string) bool { return p.inputName(category) != input })
}

// inputName names the input of a category, which is "check" unless a setting names another.
func (p *Policy) inputName(category string) string {
	categories, _ := p.settings["categories"].(map[string]any)
	if input, ok := categories[category].(string); ok {
		return input
	}
	return "check"
}
