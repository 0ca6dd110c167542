package policy

import (
	"errors"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

// breachesRule is the set that cross-field rules add to.
const breachesRule = "breaches"

// crossFieldPackages gives the definition of input.value in each package of cross-field rules.
var crossFieldPackages = map[string]string{
	"klaud.crossfield.config":   "#Config",
	"klaud.crossfield.selected": "#Config",
	"klaud.crossfield.entry":    "#ChangelogEntry",
	"klaud.crossfield.runners":  "#Runners",
}

// crossFieldDefinition returns "" for a module that holds no cross-field rules.
func (m module) crossFieldDefinition() string { return crossFieldPackages[m.pkg] }

func (p *Policy) crossFieldInput(definition string, layouts []string) (*cueschema.Outline, error) {
	value, err := p.outlineIn(layouts, definition)
	return &cueschema.Outline{Properties: map[string]*cueschema.Outline{
		"value": value, "layout": {Enum: p.layoutNames()}, "definition": {}, "written": {}, "others": {}, "entry": {}, "runners": {},
	}}, err
}

// checkBreaches is checkAnswers for cross-field rules.
func (p *Policy) checkBreaches(parsed *ast.Module, m module) error {
	if m.crossFieldDefinition() == "" {
		return nil
	}
	breach := form{
		keys:  []string{"path", "message", "help", "text", "values", "advisory"},
		needs: [][]string{{"message", "text"}}, choices: map[string][]string{"text": slices.Sorted(maps.Keys(p.Texts()))},
	}
	var errs []error
	for _, rule := range parsed.Rules {
		if answer := answerOf(rule); answer != nil && nameOf(rule) == breachesRule {
			errs = append(errs, breach.check(answer))
		}
	}
	return errors.Join(errs...)
}
