package policy

import (
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// otherReason is why a finding is lowered if its rule does not say.
const otherReason = "other"

// checkEnforced refuses a reason under a rule's "enforce" that the rule never gives.
func (p *Policy) checkEnforced() error {
	var errs []error
	for _, rule := range p.merged.root.Get("rules").Entries() {
		id := rule.Key.Text
		if rule.Value.Get("enforce") == nil {
			continue
		}
		words, err := p.wordsBehind(id)
		errs = append(errs, err)
		for _, reason := range p.ownValues("rules", id, "enforce") {
			switch {
			case !slices.Contains(words, "at_most"):
				errs = append(errs, ProblemAt(reason.file, reason.Line, reason.Column, "%s lowers no finding, so there is nothing to enforce", id))
			case reason.Text == otherReason:
			case !slices.Contains(words, "lowered_by"):
				errs = append(errs, ProblemAt(reason.file, reason.Line, reason.Column, "%s gives no reasons in lowered_by, so only %q can be enforced", id, otherReason))
			case !slices.Contains(words, reason.Text):
				errs = append(errs, ProblemAt(reason.file, reason.Line, reason.Column, "%s lowers no finding for the reason %q%s", id, reason.Text, suggest.Hint(reason.Text, words)))
			}
		}
	}
	return errors.Join(errs...)
}

// wordsBehind returns the strings in a rule's Rego, and in the packages that it refers to.
func (p *Policy) wordsBehind(id string) (words []string, err error) {
	modules, err := p.needed([]string{packageOf(id)}, nil)
	for _, m := range modules {
		syntax, err := m.parse()
		if err != nil {
			return nil, err
		}
		// The steps of a reference are strings too, but no rule gives one as a reason.
		ast.WalkTerms(syntax, func(term *ast.Term) bool {
			if word, ok := term.Value.(ast.String); ok {
				words = append(words, string(word))
			}
			_, isRef := term.Value.(ast.Ref)
			return isRef
		})
	}
	return sortedSet(words), err
}
