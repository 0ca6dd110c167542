package policy

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// probe is the operands of a call that tries a pattern. A nil stands for what the policy passes:
// first the pattern, and then anything else that decides how it is read.
type probe []*ast.Term

// probes holds every builtin that compiles a pattern.
var probes = func() map[string][]probe {
	text, count := ast.StringTerm("a"), ast.IntNumberTerm(1)
	return map[string][]probe{
		ast.GlobMatch.Name:                  {{nil, ast.NullTerm(), text}},
		ast.GlobsMatch.Name:                 {{nil, text}, {text, nil}},
		ast.RegexFind.Name:                  {{nil, text, count}},
		ast.RegexFindAllStringSubmatch.Name: {{nil, text, count}},
		ast.RegexMatch.Name:                 {{nil, text}},
		ast.RegexReplace.Name:               {{text, nil, text}},
		ast.RegexSplit.Name:                 {{nil, text}},
		ast.RegexTemplateMatch.Name:         {{nil, text, nil, nil}},
	}
}()

// patternSettings are the settings that hold patterns which their schema does not check, with the builtin that reads them alike.
var patternSettings = []struct{ name, builtin string }{
	{"configs.validators", ast.GlobMatch.Name},
	{"reports.secrets", ast.RegexMatch.Name},
}

// try calls a builtin with the probe's gaps filled, and returns what it objects to.
func (operands probe) try(ctx context.Context, builtin string, given ...*ast.Term) string {
	filled := slices.Clone(operands)
	for i := range filled {
		if filled[i] == nil {
			filled[i], given = given[0], given[1:]
		}
	}
	err := topdown.GetBuiltin(builtin)(topdown.BuiltinContext{Context: ctx}, filled, func(*ast.Term) error { return nil })
	if failure, ok := errors.AsType[*topdown.Error](err); ok {
		return strings.TrimPrefix(failure.Message, builtin+": ")
	}
	return ""
}

func (p *Policy) badPattern(at ownValue, builtin, pattern, detail string) report.Problem {
	text := "load.bad-regex"
	if builtin == ast.GlobMatch.Name {
		text = "load.bad-glob"
	}
	return p.problem(at.file, at.Line, at.Column, text, i18n.Values{"pattern": pattern, "detail": detail})
}

func (p *Policy) badSettingPatterns(ctx context.Context) []report.Problem {
	var problems []report.Problem
	for _, setting := range patternSettings {
		for _, value := range p.ownValues(strings.Split(setting.name, ".")...) {
			if detail := probes[setting.builtin][0].try(ctx, setting.builtin, ast.StringTerm(value.Text)); detail != "" {
				problems = append(problems, p.badPattern(value, setting.builtin, value.Text, detail))
			}
		}
	}
	return problems
}

// badRegoPatterns tries each pattern in the overlay's Rego that can be worked out without any input.
func (p *Policy) badRegoPatterns(ctx context.Context) []report.Problem {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	var problems []report.Problem
	for _, m := range p.modules() {
		if !m.Overlay || m.isTest() {
			continue
		}
		p.walkCalls(p.checked.Modules[m.Name], func(call *ast.Expr, known knownValues) {
			for _, problem := range p.tryCall(ctx, call, known) {
				if !slices.ContainsFunc(problems, func(seen report.Problem) bool { return seen.Error() == problem.Error() }) {
					problems = append(problems, problem)
				}
			}
		})
	}
	return problems
}

func (p *Policy) tryCall(ctx context.Context, call *ast.Expr, known knownValues) []report.Problem {
	builtin := call.Operator().String()
	var problems []report.Problem
	for _, operands := range probes[builtin] {
		var passed []*ast.Term
		for i, operand := range operands {
			if operand == nil {
				passed = append(passed, call.Operand(i))
			}
		}
		for _, values := range p.valuesOf(ctx, passed, known) {
			pattern, isText := values[0].Value.(ast.String)
			if detail := operands.try(ctx, builtin, values...); isText && detail != "" {
				problems = append(problems, p.badPattern(p.placeOfPattern(call, passed[0], string(pattern)), builtin, string(pattern), detail))
			}
		}
	}
	return problems
}

// placeOfPattern returns the setting that holds a pattern, or else the call that is given it.
func (p *Policy) placeOfPattern(call *ast.Expr, operand *ast.Term, pattern string) ownValue {
	for _, value := range p.ownValues() {
		if value.Text == pattern && !operand.IsGround() {
			return value
		}
	}
	return ownValue{call.Location.File, &yamldoc.Node{Line: call.Location.Row, Column: call.Location.Col}}
}
