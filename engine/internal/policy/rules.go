package policy

import (
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Rule is what a rule's METADATA and the settings say about it.
type Rule struct {
	ID          string          `json:"id"`
	Severity    report.Severity `json:"severity"`
	Title       string          `json:"title"`
	Description string          `json:"description"`
	File        string          `json:"file"`
	Line        int             `json:"line"`
	// TitleZh and DescriptionZh come from custom.zh of the METADATA.
	TitleZh       string `json:"title_zh,omitempty"`
	DescriptionZh string `json:"description_zh,omitempty"`
}

// Rules describes every check and lifecycle rule, in order of id.
func (p *Policy) Rules() ([]Rule, error) {
	modules := slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool { return m.isTest() || ruleID(m.pkg) == "" })
	parsed, err := parseModules(modules)
	if err != nil {
		return nil, err
	}
	var rules []Rule
	for _, m := range modules {
		syntax := parsed[m.Name]
		rule := Rule{ID: ruleID(m.pkg), File: m.Name, Line: syntax.Package.Location.Row}
		rule.Severity = p.Severity(rule.ID)
		metadata := metadataOf(syntax)
		rule.Title, rule.Description = metadata.Title, strings.TrimSpace(metadata.Description)
		chinese, _ := metadata.Custom["zh"].(map[string]any)
		rule.TitleZh, _ = chinese["title"].(string)
		rule.DescriptionZh, _ = chinese["description"].(string)
		rules = append(rules, rule)
	}
	// A rule that an overlay adds to stays described by its first file.
	slices.SortStableFunc(rules, func(a, b Rule) int { return strings.Compare(a.ID, b.ID) })
	return slices.CompactFunc(rules, func(a, b Rule) bool { return a.ID == b.ID }), nil
}
