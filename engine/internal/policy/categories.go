package policy

import (
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Categories returns the categories of check rules, such as "changelog". A rule that has an input
// of its own counts as a category, under its id.
func (p *Policy) Categories() []string {
	var categories []string
	for _, m := range p.modules() {
		if category := p.groupOf(m); category != "" && !m.isTest() {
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

// groupOf returns the name under which a check rule is given its input. It is "" for any other module.
func (p *Policy) groupOf(m module) string {
	categories, _ := p.settings["categories"].(map[string]any)
	for name := range categories {
		if strings.Contains(name, "/") && m.category() != "" && name == ruleID(m.pkg) {
			return name
		}
	}
	return m.category()
}

// runs tells whether a check rule is enabled and in one of some categories, or in any for nil.
// Its own id stands for a category too.
func (p *Policy) runs(m module, categories []string) bool {
	id := ruleID(m.pkg)
	return (categories == nil || slices.Contains(categories, p.groupOf(m)) || slices.Contains(categories, id)) && p.Severity(id) != report.Off
}

// packageOf returns the package of the check rule with an id.
func packageOf(id string) string {
	return checkRules + strings.ReplaceAll(strings.ReplaceAll(id, "/", "."), "-", "_")
}

// JudgesChanges tells whether a rule is a check rule that is given a change as its input.
func (p *Policy) JudgesChanges(id string) bool {
	pkg := packageOf(id)
	return slices.ContainsFunc(p.modules(), func(m module) bool { return m.pkg == pkg && p.inputName(p.groupOf(m)) == "check" })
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
	// This is no setting, because the first release's schema of that setting would refuse it.
	if category == "setup" {
		return category
	}
	return "check"
}
