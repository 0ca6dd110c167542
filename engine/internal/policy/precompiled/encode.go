package precompiled

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Syntax is written in prefix order, as words that end with a space. A word starts with one of these marks.
const (
	markNumber, markString, markVar, markNull, markTrue, markFalse        = 'n', 's', 'v', 'z', 't', 'f'
	markRef, markCall, markArray, markSet, markObject                     = 'r', 'c', 'a', 'e', 'o'
	markArrayComprehension, markSetComprehension, markObjectComprehension = 'A', 'E', 'O'
	markEvery, markAbsent                                                 = 'V', '-'
)

// encode writes a compiled module, and proves that it reads back the same.
func encode(name string, compiler *ast.Compiler) (string, error) {
	compiled := compiler.Modules[name]
	module := &ast.Module{Package: compiled.Package}
	var w writer
	w.terms(markRef, module.Package.Path)
	w.number(len(compiled.Rules))
	for _, rule := range compiled.Rules {
		module.Rules = append(module.Rules, withOwnVars(rule))
		w.rule(module.Rules[len(module.Rules)-1])
		w.flag(groups(compiler, rule))
	}
	if w.unknown != nil {
		return "", fmt.Errorf("%s: %s cannot be precompiled yet: %v", name, ast.TypeName(w.unknown), w.unknown)
	}
	if !decode(name, w.String()).Syntax.Equal(module) {
		return "", fmt.Errorf("%s does not read back as it was compiled", name)
	}
	return w.String(), nil
}

// groups tells whether OPA has indexed one of a rule's comprehensions.
func groups(compiler *ast.Compiler, rule *ast.Rule) (indexed bool) {
	ast.WalkTerms(rule, func(term *ast.Term) bool {
		indexed = indexed || compiler.ComprehensionIndex(term) != nil
		return indexed
	})
	return indexed
}

// withOwnVars numbers a rule's generated variables from 0, so that an edit to one file changes no other's text.
func withOwnVars(rule *ast.Rule) *ast.Rule {
	rule = rule.Copy()
	names := map[ast.Var]ast.Var{}
	renamed, _ := ast.TransformVars(rule, func(v ast.Var) (ast.Value, error) {
		if !v.IsGenerated() {
			return v, nil
		}
		if names[v] == "" {
			names[v] = ast.Var(fmt.Sprint(ast.LocalVarPrefix, len(names), "__"))
		}
		return names[v], nil
	})
	rule = renamed.(*ast.Rule)
	rule.Annotations = nil
	return rule
}

type writer struct {
	strings.Builder
	// unknown is some syntax that has no mark.
	unknown any
}

func (w *writer) word(mark byte, text string) { w.WriteString(string(mark) + text + " ") }

func (w *writer) number(n int) { w.word(markNumber, strconv.Itoa(n)) }

func (w *writer) flag(set bool) { w.word(map[bool]byte{true: markTrue, false: markFalse}[set], "") }

func (w *writer) place(at *ast.Location) {
	if at == nil {
		at = &ast.Location{}
	}
	w.number(at.Row)
	w.number(at.Col)
}

func (w *writer) rule(rule *ast.Rule) {
	w.place(rule.Location)
	w.flag(rule.Default)
	w.flag(rule.Head.Assign)
	w.word(markVar, string(rule.Head.Name))
	w.terms(markRef, rule.Head.Reference)
	w.terms(markArray, rule.Head.Args)
	w.term(rule.Head.Key)
	w.term(rule.Head.Value)
	w.body(rule.Body)
	if w.flag(rule.Else != nil); rule.Else != nil {
		w.rule(rule.Else)
	}
}

func (w *writer) body(body ast.Body) {
	w.number(len(body))
	for _, expr := range body {
		w.place(expr.Location)
		w.flag(expr.Negated)
		w.flag(expr.Generated)
		switch terms := expr.Terms.(type) {
		case *ast.Term:
			w.term(terms)
		case []*ast.Term:
			w.terms(markCall, terms)
		case *ast.Every:
			w.word(markEvery, "")
			w.term(terms.Key)
			w.term(terms.Value)
			w.term(terms.Domain)
			w.body(terms.Body)
		default:
			w.unknown = terms
		}
		w.number(len(expr.With))
		for _, with := range expr.With {
			w.term(with.Target)
			w.term(with.Value)
		}
	}
}

func (w *writer) terms(mark byte, terms []*ast.Term) {
	w.word(mark, strconv.Itoa(len(terms)))
	for _, term := range terms {
		w.term(term)
	}
}

func (w *writer) term(term *ast.Term) {
	if term == nil {
		w.word(markAbsent, "")
		return
	}
	var inner []*ast.Term
	collect := func(term *ast.Term) { inner = append(inner, term) }
	switch value := term.Value.(type) {
	case ast.Null:
		w.word(markNull, "")
	case ast.Boolean:
		w.flag(bool(value))
	case ast.Number:
		w.word(markNumber, string(value))
	case ast.String:
		w.word(markString, strings.ReplaceAll(strconv.Quote(string(value)), " ", `\x20`))
	case ast.Var:
		w.word(markVar, string(value))
	case ast.Ref:
		w.terms(markRef, value)
	case *ast.Array:
		value.Foreach(collect)
		w.terms(markArray, inner)
	case ast.Set:
		w.terms(markSet, value.Slice())
	case ast.Object:
		value.Foreach(func(key, field *ast.Term) { inner = append(inner, key, field) })
		w.terms(markObject, inner)
	case *ast.ArrayComprehension:
		w.terms(markArrayComprehension, []*ast.Term{value.Term})
		w.body(value.Body)
	case *ast.SetComprehension:
		w.terms(markSetComprehension, []*ast.Term{value.Term})
		w.body(value.Body)
	case *ast.ObjectComprehension:
		w.terms(markObjectComprehension, []*ast.Term{value.Key, value.Value})
		w.body(value.Body)
	default:
		w.unknown = value
	}
}
