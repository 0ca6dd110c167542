package cueschema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Breach is what a cross-field rule finds. docs/schemas.md describes its fields.
type Breach struct {
	Path []any `json:"path"`
	// Text names a template; Message and Help give one in place.
	Text     string      `json:"text"`
	Message  i18n.Inline `json:"message"`
	Help     i18n.Inline `json:"help"`
	Values   i18n.Values `json:"values"`
	Advisory bool        `json:"advisory"`
}

// UnmarshalJSON also reads a string, which is a message about the whole document.
func (b *Breach) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &b.Message.En) == nil {
		return nil
	}
	type fields Breach
	return json.Unmarshal(data, (*fields)(b))
}

// breaks starts the Fault of a cross-field rule's objection.
const breaks = "breaks "

func (b Breach) rule() string { return cmp.Or(strings.TrimPrefix(b.Text, "breach."), b.Message.En) }

func (b Breach) key() string { return b.rule() + pathKey(steps(b.Path)) }

// checkRules reports the breaches that do not follow from a mistake that is already reported.
// It evaluates the rules with every gap left out and with every gap filled, and keeps what both find.
// So no rule has to say which fields it reads.
func (c *checker) checkRules() error {
	breaches, err := c.breaches(false)
	if err != nil {
		return err
	}
	if len(c.gaps) > 0 && len(breaches) > 0 {
		filled, err := c.breaches(true)
		if err != nil {
			return err
		}
		breaches = c.withoutConsequences(breaches, keys(filled))
	}
	released, err := c.releasedBreaches()
	for _, b := range slices.Concat(breaches, released) {
		if b.Text == "" && b.Message.En == "" {
			return fmt.Errorf("a cross-field rule of %s gives neither %q nor %q", c.definition, "message", "text")
		}
		c.reportBreach(b)
	}
	return err
}

func (c *checker) breaches(fill bool) ([]Breach, error) {
	value, _ := readable(c.data, fill)
	input := map[string]any{"value": value, "written": c.written, "layout": c.schema.options.Layout}
	maps.Copy(input, c.Facts)
	found, err := c.schema.options.Rules(c.definition, input)
	if err != nil || !c.schema.hasReleasedCopy(c.definition) {
		return found, err
	}
	// The overlay's copy stands in for the built-in rules, with whatever edits it has.
	builtin, err := c.schema.builtin().options.Rules(c.definition, input)
	replaced := keys(builtin)
	return slices.DeleteFunc(found, func(b Breach) bool { return replaced[b.key()] }), err
}

func keys(breaches []Breach) map[string]bool {
	found := map[string]bool{}
	for _, b := range breaches {
		found[b.key()] = true
	}
	return found
}

func (c *checker) withoutConsequences(breaches []Breach, whenFilled map[string]bool) []Breach {
	return slices.DeleteFunc(breaches, func(b Breach) bool {
		_, inGap := covering(c.gaps, steps(b.Path))
		if !inGap && whenFilled[b.key()] {
			return false
		}
		if !b.Advisory {
			c.markGapsUnusable()
		}
		return true
	})
}

// markGapsUnusable is for a document that a rule finds incomplete without the values in its gaps.
func (c *checker) markGapsUnusable() {
	c.markUnusable(c.gaps[slices.Min(slices.Collect(maps.Keys(c.gaps)))])
}

func (c *checker) reportBreach(b Breach) {
	path := steps(b.Path)
	problem := c.problemFrom(path, b.Message.Text, b.Help.Text, b.Values)
	if b.Message.En == "" {
		problem = c.problem(path, b.Text, b.Values)
	}
	problem.Advisory = b.Advisory
	if c.object(&problem, c.objection(path, breaks+b.rule())) == upheld && !b.Advisory {
		c.markUnusable(problem)
	}
}

// steps reads a path that a rule gave as a list of names and indexes, or as one name.
func steps(path any) []string {
	switch path := path.(type) {
	case nil:
		return nil
	case []any:
		names := make([]string, len(path))
		for i, step := range path {
			names[i] = fmt.Sprint(step)
		}
		return names
	}
	return []string{fmt.Sprint(path)}
}
