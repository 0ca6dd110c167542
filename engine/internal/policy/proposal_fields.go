package policy

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

const unreadField = "lifecycle.unread-field"

// basicProposalFields are those whose misspelling stops an overlay from loading.
var basicProposalFields = []string{"rank", "action", "reason", "reason_zh", "text", "values", "outcome", "cause", "findings", "run"}

// proposalFields are all that the engine and the built-in plan read.
var proposalFields = slices.Concat(basicProposalFields, []string{"until", "record", "external", "keeps_sweep", "effects"})

func (m module) isLifecycleRule() bool {
	return !m.isTest() && ruleID(m.pkg) != "" && strings.HasPrefix(m.pkg, lifecycleRules)
}

// UnreadFields reports those fields of a rule's proposals that nothing reads.
func (p *Policy) UnreadFields(id string, fields []string) []report.Problem {
	var problems []report.Problem
	for _, field := range fields {
		if !p.readsProposalField(field) {
			problems = append(problems, p.FieldProblem(id, field, unreadField))
		}
	}
	return problems
}

// FieldProblem describes a mistake in a field of a proposal, at the first place where its rule names the field.
func (p *Policy) FieldProblem(id, field, text string) report.Problem {
	at := &ast.Location{}
	for _, m := range p.modules() {
		if !m.isLifecycleRule() || ruleID(m.pkg) != id {
			continue
		}
		if syntax, err := m.parse(); err == nil {
			at = syntax.Package.Location
			ast.WalkTerms(syntax, func(term *ast.Term) bool {
				if term.Value == ast.String(field) && at == syntax.Package.Location {
					at = term.Location
				}
				return false
			})
		}
	}
	return p.fieldProblemAt(at, field, text)
}

// unreadProposalFields finds them without running a rule, in the proposals that the overlay writes out in full.
func (p *Policy) unreadProposalFields() []report.Problem {
	var problems []report.Problem
	for _, m := range p.modules() {
		if !m.Overlay || !m.isLifecycleRule() {
			continue
		}
		syntax, err := m.parse()
		if err != nil {
			continue // The overlay has loaded, so it parses.
		}
		for _, rule := range syntax.Rules {
			answer := answerOf(rule)
			if answer == nil || !slices.Contains(entryPoints(m.pkg), nameOf(rule)) {
				continue
			}
			for _, key := range answer.Value.(ast.Object).Keys() {
				if field, constant := key.Value.(ast.String); constant && !p.readsProposalField(string(field)) {
					problems = append(problems, p.fieldProblemAt(key.Location, string(field), unreadField))
				}
			}
		}
	}
	return problems
}

func (p *Policy) fieldProblemAt(at *ast.Location, field, text string) report.Problem {
	return p.problem(at.File, at.Row, at.Col, text, i18n.Values{"field": field, "fields": strings.Join(proposalFields, ", ")})
}

// readsProposalField allows for an overlay that reads a field of its own from the arbiter.
func (p *Policy) readsProposalField(field string) bool {
	return slices.Contains(proposalFields, field) || slices.ContainsFunc(p.modules(), func(m module) bool {
		if !m.Overlay || m.isTest() {
			return false
		}
		syntax, err := m.parse()
		seesProposals := err == nil && slices.ContainsFunc(documentsIn(syntax), func(document string) bool {
			return within(document, "klaud.lifecycle.arbiter")
		})
		return (seesProposals || m.pkg == "klaud.lifecycle.plan") && looksUp(syntax, field)
	})
}

// looksUp tells whether a module reads a field of any value, by a reference or with object.get.
func looksUp(syntax *ast.Module, field string) (found bool) {
	name := ast.StringTerm(field)
	ast.WalkTerms(syntax, func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.Ref:
			found = found || slices.ContainsFunc(value, name.Equal)
		case ast.Call:
			found = found || slices.ContainsFunc(value, name.Equal)
		}
		return found
	})
	return found
}
