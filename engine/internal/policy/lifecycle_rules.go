package policy

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// RuleModule is one file of a rule, as it is written.
type RuleModule struct {
	ID      string
	Overlay bool
	Syntax  *ast.Module
}

// LifecycleRules parses the files of the lifecycle rules, by file name.
func (p *Policy) LifecycleRules() (map[string]RuleModule, error) {
	modules := slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool {
		return !m.isLifecycleRule()
	})
	parsed, err := parseModules(modules)
	if err != nil {
		return nil, err
	}
	rules := make(map[string]RuleModule, len(modules))
	for _, m := range modules {
		rules[m.Name] = RuleModule{ID: ruleID(m.pkg), Overlay: m.Overlay, Syntax: parsed[m.Name].Copy()}
	}
	return rules, nil
}

// Rank returns the rank that the settings give a lifecycle rule, or 0.
func (p *Policy) Rank(id string) (rank float64) {
	_ = p.Setting("ranks."+id, &rank) // An overlay's rule may write its rank in its proposals instead.
	return rank
}
