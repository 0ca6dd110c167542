package engine

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/mattn/go-runewidth"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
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
	text := func(w io.Writer, style render.Style) error { return listRules(w, rules, style.Lang) }
	if rules[0].ID == options.ID {
		text = func(w io.Writer, style render.Style) error { return describeRule(w, p, rules[0], style) }
	}
	return result{value: map[string][]policy.Rule{"rules": rules}, text: text}, nil
}

// severityOf says "on" of a rule that gives no findings, for which only "off" has a meaning.
func severityOf(rule policy.Rule) string {
	if category, _, _ := strings.Cut(rule.ID, "/"); (category == "lifecycle" || category == "notices") && rule.Severity != report.Off {
		return "on"
	}
	return string(rule.Severity)
}

func listRules(w io.Writer, rules []policy.Rule, lang i18n.Lang) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, rule := range rules {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, severityOf(rule), inert.Terminal(i18n.Text{En: rule.Title, Zh: rule.TitleZh}.In(lang)))
	}
	return table.Flush()
}

func describeRule(w io.Writer, p *policy.Policy, rule policy.Rule, style render.Style) error {
	title, description := i18n.Text{En: rule.Title, Zh: rule.TitleZh}, i18n.Text{En: rule.Description, Zh: rule.DescriptionZh}
	field := func(name, value string) string {
		return runewidth.FillRight(p.Text("rules."+name, nil).In(style.Lang), len("severity: ")) + inert.Terminal(value) + "\n"
	}
	fields := field("severity", severityOf(rule))
	if rank := p.Rank(rule.ID); rank > 0 {
		fields += field("rank", fmt.Sprint(rank))
	}
	_, err := fmt.Fprintf(w, "%s: %s\n\n%s\n\n%s%s", style.Paint(render.Bold, rule.ID), inert.Terminal(title.In(style.Lang)),
		inert.TerminalLines(strings.TrimSpace(description.In(style.Lang))), fields, field("source", fmt.Sprintf("%s:%d", rule.File, rule.Line)))
	return err
}
