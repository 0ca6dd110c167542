// Package reference describes a policy from its own METADATA, CUE and settings.
package reference

//go:generate go run ./generate -page ../../../../docs/reference.md

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

const introduction = `# Policy reference

<!-- Generated from policy/ and schema/ by "go generate ./engine/internal/tools/reference". Edit those, not this. -->

[The author's guide](policy.md) says how to use what is listed here.

- [Check rules](#check-rules)
- [Lifecycle rules](#lifecycle-rules)
- [Settings](#settings)
- [Input](#input)
- [Helpers](#helpers)
`

// inputs lists who reads which definition.
var inputs = [][2]string{
	{"Check rules; those in `results/` get only `results`, and the others all but that", policy.Inputs["check"]},
	{"Rules in `pull/`", policy.Inputs["pull"]},
	{"Rules in `waivers/`", policy.Inputs["waivers"]},
	{"Rules in `policy/`", policy.Inputs["overlay"]},
	{"Rules in `start/`", policy.Inputs["start"]},
	{"Rules in `setup/`", policy.Inputs["setup"]},
	{"Lifecycle rules", policy.Inputs["snapshot"]},
	{"(A config's `value`, in the current layout)", "#Config"},
}

// helperPackages are the packages that an overlay's rules may import.
var helperPackages = []string{"data.klaud.lib.", "data.klaud.results.", "data.klaud.lifecycle.facts."}

type page struct {
	bytes.Buffer
	policy *policy.Policy
}

// Page returns the reference as Markdown.
func Page(p *policy.Policy) ([]byte, error) {
	out := &page{policy: p}
	out.WriteString(introduction)
	for _, section := range []func() error{out.rules, out.settings, out.input, out.helpers} {
		if err := section(); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

func (p *page) table(heading string, columns ...string) {
	fmt.Fprintf(p, "\n%s\n\n", heading)
	p.row(columns...)
	p.row(slices.Repeat([]string{"---"}, len(columns))...)
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(p, "| %s ", escape(strings.Join(strings.Fields(cell), " ")))
	}
	p.WriteString("|\n")
}

// escape keeps a cell in its table, and what stands outside code spans from being read as markup.
func escape(cell string) string {
	parts := strings.Split(cell, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("<", "&lt;", "*", `\*`).Replace(parts[i])
	}
	return strings.ReplaceAll(strings.Join(parts, "`"), "|", `\|`)
}

func code(text string) string { return "`" + text + "`" }

func (p *page) rules() error {
	rules, err := p.policy.Rules()
	if err != nil {
		return err
	}
	link := func(rule policy.Rule) string { return fmt.Sprintf("[`%s`](../%s)", rule.ID, rule.File) }
	var lifecycle []policy.Rule
	p.table("## Check rules\n\nThe severity is the default, and the highest: a rule may lower it for one finding.", "Rule", "Severity", "What it finds")
	for _, rule := range rules {
		if strings.HasPrefix(rule.ID, "lifecycle/") {
			lifecycle = append(lifecycle, rule)
		} else {
			p.row(link(rule), string(rule.Severity), rule.Description)
		}
	}
	slices.SortStableFunc(lifecycle, func(a, b policy.Rule) int {
		return cmp.Compare(p.policy.Rank(a.ID), p.policy.Rank(b.ID))
	})
	p.table("## Lifecycle rules\n\nThe proposal with the lowest rank wins.", "Rank", "Rule", "What it does")
	for _, rule := range lifecycle {
		p.row(fmt.Sprint(p.policy.Rank(rule.ID)), link(rule), rule.Description)
	}
	return nil
}

func (p *page) helpers() error {
	modules, err := p.policy.Modules(false)
	if err != nil {
		return err
	}
	described := map[string]map[string]string{}
	for _, module := range modules {
		pkg := module.Package.Path.String()
		if !slices.ContainsFunc(helperPackages, func(prefix string) bool { return strings.HasPrefix(pkg+".", prefix) }) {
			continue
		}
		if described[pkg] == nil {
			described[pkg] = map[string]string{}
		}
		for _, rule := range module.Rules {
			for _, metadata := range rule.Annotations {
				if name := signature(rule.Head); !strings.HasPrefix(name, "_") {
					described[pkg][name] = metadata.Description
				}
			}
		}
	}
	p.WriteString("\n## Helpers\n\nA rule can import these packages.\n")
	for _, pkg := range slices.Sorted(maps.Keys(described)) {
		p.table("### "+code(pkg), "Name", "Meaning")
		for _, name := range slices.Sorted(maps.Keys(described[pkg])) {
			p.row(code(name), described[pkg][name])
		}
	}
	return nil
}

func signature(head *ast.Head) string {
	name := head.Ref().GroundPrefix().String()
	if len(head.Args) > 0 {
		return name + head.Args.String()
	}
	return name
}
