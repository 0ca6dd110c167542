package explain

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// tracer follows the definitions of lifecycle rules through one evaluation.
type tracer struct {
	definitions map[place]*definition
	// bodies are the definitions by the query that evaluates them.
	bodies map[uint64]body
}

// body is a definition as it was compiled: each condition has become one or more expressions.
type body struct {
	*definition
	compiled *ast.Rule
}

func newTracer(definitions []*definition) *tracer {
	t := &tracer{definitions: map[place]*definition{}, bodies: map[uint64]body{}}
	for _, d := range definitions {
		t.definitions[placeOf(d.source.Location)] = d
	}
	return t
}

// Enabled implements topdown.QueryTracer.
func (*tracer) Enabled() bool { return true }

// Config implements topdown.QueryTracer.
func (*tracer) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

// TraceEvent implements topdown.QueryTracer.
func (t *tracer) TraceEvent(event topdown.Event) {
	b, followed := t.bodies[event.QueryID]
	switch node := event.Node.(type) {
	case *ast.Rule:
		if d := t.definitions[placeOf(node.Location)]; d != nil && event.Op == topdown.EnterOp {
			t.bodies[event.QueryID] = body{d, node}
		} else if followed && event.Op == topdown.ExitOp && node.Head.Key != nil {
			b.proposed = append(b.proposed, event.Plug(node.Head.Key).Value)
		}
	case *ast.Expr:
		// A body may be tried for many bindings. The try that came furthest is the telling one.
		if followed && event.Op == topdown.FailOp && (b.stop == nil || node.Index > b.stop.index) {
			b.stop = b.stopAt(&event, node)
		}
	}
}

// stopAt notes a failure, with the values of its condition's terms while they are still bound.
func (b body) stopAt(event *topdown.Event, failed *ast.Expr) *stop {
	s := &stop{index: failed.Index, passed: len(b.source.Body), condition: failed.Location}
	for i, condition := range b.source.Body {
		if spanOf(condition.Location).holds(spanOf(failed.Location)) {
			s.source, s.passed, s.condition = condition, i, condition.Location
		}
	}
	// Otherwise it is a value of the proposal that is undefined, and that term is shown.
	if s.condition == nil {
		s.condition = b.source.Location
	}
	if s.shown = spanOf(s.condition); s.source != nil && s.source.IsAssignment() {
		s.shown = spanOf(s.source.Operand(1).Location)
	}
	for _, expr := range b.compiled.Body {
		// Under "with", a reference has another value than it has outside.
		if len(expr.With) == 0 && spanOf(s.condition).holds(spanOf(expr.Location)) {
			s.collect(event, expr)
		}
	}
	return s
}

// collect notes the variables and references of a compiled expression. They keep their place in the source.
func (s *stop) collect(event *topdown.Event, expr *ast.Expr) {
	operators := map[*ast.Term]bool{}
	ast.WalkExprs(expr, func(nested *ast.Expr) bool {
		operators[nested.OperatorTerm()] = true
		return false
	})
	ast.WalkTerms(expr, func(term *ast.Term) bool {
		if operators[term] {
			return true
		}
		at := spanOf(term.Location)
		switch value := term.Value.(type) {
		case ast.Var:
			if bound := event.Plug(term).Value; ast.IsConstant(bound) {
				s.operands = append(s.operands, operand{at: at, value: bound})
			}
		case ast.Ref:
			// "some x in xs" is compiled to a lookup, xs[_], that has no place of its own.
			if collection := iterated(s.source); collection != nil && term.Location == nil {
				at, value = spanOf(collection.Location), value[:len(value)-1]
			}
			ref, _ := event.Plug(ast.NewTerm(value)).Value.(ast.Ref)
			if o, ok := refer(at, ref, event.Input()); ok {
				s.operands = append(s.operands, o)
			}
			return true
		}
		return false
	})
}

// iterated returns xs of "some x in xs", and nil for any other condition.
func iterated(condition *ast.Expr) *ast.Term {
	if condition == nil {
		return nil
	}
	if some, ok := condition.Terms.(*ast.SomeDecl); ok {
		if call, ok := some.Symbols[0].Value.(ast.Call); ok {
			return call[len(call)-1]
		}
	}
	return nil
}
