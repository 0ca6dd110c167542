package engine

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// RulesOptions are the options of Rules.
type RulesOptions struct {
	Workspace
	// ID picks one rule to describe, or a category such as "changelog" to list.
	ID string
}

// Rules describes the rules of the effective policy.
func Rules(options RulesOptions) (Result, error) {
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	rules, err := p.Rules()
	if err != nil {
		return nil, err
	}
	rules = slices.DeleteFunc(rules, func(rule policy.Rule) bool {
		return options.ID != "" && !strings.HasPrefix(rule.ID+"/", strings.TrimSuffix(options.ID, "/")+"/")
	})
	if len(rules) == 0 {
		return nil, usagef("there is no rule %q%s", options.ID, suggest.Hint(options.ID, p.RuleIDs()))
	}
	text := func(w io.Writer, _ render.Style) error { return listRules(w, rules) }
	if rules[0].ID == options.ID {
		text = func(w io.Writer, style render.Style) error { return describeRule(w, rules[0], style) }
	}
	return result{value: map[string][]policy.Rule{"rules": rules}, text: text}, nil
}

func listRules(w io.Writer, rules []policy.Rule) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, rule := range rules {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, rule.Severity, inert.Terminal(rule.Title))
	}
	return table.Flush()
}

func describeRule(w io.Writer, rule policy.Rule, style render.Style) error {
	_, err := fmt.Fprintf(w, "%s: %s\n\n%s\n\nseverity: %s\nsource:   %s:%d\n", style.Paint(render.Bold, rule.ID),
		inert.Terminal(rule.Title), inert.TerminalLines(rule.Description), rule.Severity, inert.Terminal(rule.File), rule.Line)
	return err
}
