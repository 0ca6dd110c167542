package precompiled

import (
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// decode reads what encode wrote. It is given no other text, so it checks nothing.
func decode(name, text string) Compiled {
	r := reader{rest: text, file: name, module: &ast.Module{}}
	r.module.Package = &ast.Package{Path: r.term().Value.(ast.Ref), Location: &ast.Location{File: name, Row: 1, Col: 1}}
	r.module.Rules = make([]*ast.Rule, r.number())
	compiled := Compiled{Name: name, Syntax: r.module}
	for i := range r.module.Rules {
		if r.module.Rules[i] = r.rule(); r.flag() {
			compiled.Grouping = append(compiled.Grouping, r.module.Rules[i])
		}
	}
	return compiled
}

type reader struct {
	rest, file string
	module     *ast.Module
}

func (r *reader) word() (mark byte, text string) {
	word, rest, _ := strings.Cut(r.rest, " ")
	r.rest = rest
	return word[0], word[1:]
}

func (r *reader) number() int {
	_, digits := r.word()
	n, _ := strconv.Atoi(digits)
	return n
}

func (r *reader) flag() bool {
	mark, _ := r.word()
	return mark == markTrue
}

func (r *reader) place() *ast.Location {
	return &ast.Location{File: r.file, Row: r.number(), Col: r.number()}
}

func (r *reader) rule() *ast.Rule {
	rule := &ast.Rule{Module: r.module, Location: r.place(), Default: r.flag()}
	rule.Head = &ast.Head{
		Location: rule.Location, Assign: r.flag(), Name: r.term().Value.(ast.Var), Reference: r.terms(), Args: r.terms(), Key: r.term(), Value: r.term(),
	}
	if rule.Body = r.body(); r.flag() {
		rule.Else = r.rule()
	}
	return rule
}

func (r *reader) body() ast.Body {
	body := make(ast.Body, r.number())
	for i := range body {
		expr := &ast.Expr{Index: i, Location: r.place(), Negated: r.flag(), Generated: r.flag()}
		switch r.rest[0] {
		case markCall:
			expr.Terms = r.terms()
		case markEvery:
			r.word()
			expr.Terms = &ast.Every{Location: expr.Location, Key: r.term(), Value: r.term(), Domain: r.term(), Body: r.body()}
		default:
			expr.Terms = r.term()
		}
		for range r.number() {
			expr.With = append(expr.With, &ast.With{Location: expr.Location, Target: r.term(), Value: r.term()})
		}
		body[i] = expr
	}
	return body
}

// terms returns nil for none, since OPA tells a function from a rule by whether it has arguments.
func (r *reader) terms() []*ast.Term {
	n := r.number()
	if n == 0 {
		return nil
	}
	terms := make([]*ast.Term, n)
	for i := range terms {
		terms[i] = r.term()
	}
	return terms
}

func (r *reader) term() *ast.Term {
	switch r.rest[0] {
	case markRef:
		return ast.RefTerm(r.terms()...)
	case markArray:
		return ast.ArrayTerm(r.terms()...)
	case markSet:
		return ast.SetTerm(r.terms()...)
	case markObject:
		terms := r.terms()
		object := ast.NewObjectWithCapacity(len(terms) / 2)
		for i := 0; i < len(terms); i += 2 {
			object.Insert(terms[i], terms[i+1])
		}
		return ast.NewTerm(object)
	case markArrayComprehension:
		return ast.ArrayComprehensionTerm(r.terms()[0], r.body())
	case markSetComprehension:
		return ast.SetComprehensionTerm(r.terms()[0], r.body())
	case markObjectComprehension:
		terms := r.terms()
		return ast.ObjectComprehensionTerm(terms[0], terms[1], r.body())
	}
	switch mark, text := r.word(); mark {
	case markString:
		text, _ = strconv.Unquote(text)
		return ast.StringTerm(text)
	case markVar:
		return ast.VarTerm(text)
	case markNumber:
		return ast.NewTerm(ast.Number(text))
	case markTrue, markFalse:
		return ast.BooleanTerm(mark == markTrue)
	case markNull:
		return ast.NullTerm()
	}
	return nil
}
