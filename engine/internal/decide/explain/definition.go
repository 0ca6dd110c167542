package explain

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// definition is one "proposals contains" or "replacements contains" of a lifecycle rule, and how it fared.
type definition struct {
	rule    string
	source  *ast.Rule
	overlay bool
	// rank is the one in the settings, for a definition that writes no number itself.
	rank float64
	// proposed holds its proposals. With none, stop says how far it came.
	proposed []ast.Value
	stop     *stop
}

// place identifies a definition in both its source and its compiled form.
type place struct {
	file   string
	offset int
}

func placeOf(location *ast.Location) place {
	if location == nil {
		return place{}
	}
	return place{location.File, location.Offset}
}

// definitionsOf lists the definitions of every lifecycle rule, by file and line.
func definitionsOf(p *policy.Policy) ([]*definition, error) {
	modules, err := p.LifecycleRules()
	var definitions []*definition
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		module := modules[name]
		for _, rule := range module.Syntax.Rules {
			if head := rule.Head.Ref()[0].String(); head == "proposals" || head == "replacements" {
				definitions = append(definitions, &definition{rule: module.ID, source: rule, overlay: module.Overlay, rank: p.Rank(module.ID)})
			}
		}
	}
	return definitions, err
}

// action is the action that the definition proposes, or "" when that is computed.
func (d *definition) action() string {
	action, _ := d.literal("action").(ast.String)
	return string(action)
}

// literal returns a field of the proposal, as it was made or else as it is written.
func (d *definition) literal(field string) (value ast.Value) {
	if len(d.proposed) > 0 {
		return fieldOf(d.proposed[0], field)
	}
	ast.WalkTerms(d.source, func(term *ast.Term) bool {
		if value == nil && fieldOf(term.Value, "rank") != nil {
			value = fieldOf(term.Value, field)
		}
		return value != nil
	})
	return value
}

func fieldOf(value ast.Value, name string) ast.Value {
	if object, ok := value.(ast.Object); ok {
		if field := object.Get(ast.StringTerm(name)); field != nil {
			return field.Value
		}
	}
	return nil
}

func rankOf(value ast.Value) float64 {
	number, _ := value.(ast.Number)
	rank, _ := number.Float64()
	return rank
}

// authorOf returns the definition that made a proposal. Between equals the arbiter takes the least value, and so does this.
func authorOf(proposal decision.Proposal, definitions []*definition) (author *definition) {
	var least ast.Value
	for _, d := range definitions {
		for _, made := range d.proposed {
			same := d.rule == proposal.Rule && fieldOf(made, "action") == ast.String(proposal.Action) && rankOf(fieldOf(made, "rank")) == proposal.Rank
			if same && (least == nil || made.Compare(least) < 0) {
				author, least = d, made
			}
		}
	}
	return author
}
