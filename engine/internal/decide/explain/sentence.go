package explain

import (
	"math"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// sentenceIDs are the texts that may say that a condition is unmet, the first that exists being used.
// They quote the condition, so a rule that changes loses its sentence and is never described wrongly.
func sentenceIDs(rule, condition string) []string {
	return []string{"unmet in " + rule + " (" + condition + ")", "unmet (" + condition + ")"}
}

// sentence says in words that the condition does not hold. One that no text describes is quoted with its values.
func (s *stop) sentence(texts i18n.Catalog, rule string) i18n.Text {
	for _, id := range sentenceIDs(rule, oneLine(s.slice(s.shown))) {
		if _, known := texts[id]; known {
			return texts.Format(id, s.termValues(texts))
		}
	}
	id, values := "explain.unmet", s.filled()
	if values != "" {
		id += ".values"
	}
	return texts.Format(id, i18n.Values{"condition": s.text(), "values": values})
}

// termValues gives the value of each term of the condition, by its source.
func (s *stop) termValues(texts i18n.Catalog) i18n.Values {
	values, unknown := i18n.Values{}, texts.Format("explain.no-value", nil)
	for _, term := range termsOf(s.source) {
		values[term] = unknown
	}
	for _, o := range s.operands {
		if o.value != nil && o.at.start < o.at.end && s.shown.holds(o.at) {
			values[oneLine(s.slice(o.at))] = spoken(o.value)
		}
	}
	return values
}

func termsOf(condition *ast.Expr) (terms []string) {
	if condition == nil {
		return nil
	}
	ast.WalkTerms(condition, func(term *ast.Term) bool {
		if term.Location != nil {
			terms = append(terms, oneLine(string(term.Location.Text)))
		}
		return false
	})
	return terms
}

// spoken is a value as a sentence shows it: without quotes, and a time or a fraction in short.
func spoken(value ast.Value) any {
	switch value := value.(type) {
	case ast.String:
		if moment, err := time.Parse(time.RFC3339, string(value)); err == nil {
			return moment.UTC().Format("2006-01-02 15:04 UTC")
		}
	case ast.Number:
		number, _ := value.Float64()
		return math.Floor(number*100+1e-6) / 100
	}
	plain, _ := ast.JSON(value) // An evaluated value always converts.
	return plain
}
