package policy

import (
	"context"
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// knownValues is what a compiled rule has worked out, at one of its expressions, without reading the input.
type knownValues struct {
	// body holds the earlier expressions that need no input.
	body ast.Body
	// unknown are the variables that depend on the input, or on arguments that are not known.
	unknown ast.VarSet
}

// maxCallDepth bounds how many functions deep an argument is followed.
const maxCallDepth = 3

// walkCalls visits each call in a compiled module. It goes on into the overlay's functions with the
// arguments of each call.
func (p *Policy) walkCalls(compiled *ast.Module, visit func(*ast.Expr, knownValues)) {
	w := callWalker{compiler: p.checked, visit: visit}
	ast.WalkRules(compiled, func(rule *ast.Rule) bool {
		unknown := varsIn(rule.Head.Args)
		unknown.Add(ast.InputRootDocument.Value.(ast.Var))
		w.walk(rule.Body, knownValues{unknown: unknown}, 0)
		return false
	})
}

type callWalker struct {
	compiler *ast.Compiler
	visit    func(*ast.Expr, knownValues)
}

func (w callWalker) walk(body ast.Body, known knownValues, depth int) {
	for _, expr := range body {
		w.walkClosures(expr, known, depth)
		if expr.IsCall() {
			w.visit(expr, known)
			w.walkFunction(expr, known, depth)
		}
		known = known.after(expr)
	}
}

func (w callWalker) walkClosures(expr *ast.Expr, known knownValues, depth int) {
	ast.NewGenericVisitor(func(node any) bool {
		switch closure := node.(type) {
		case *ast.ArrayComprehension:
			w.walk(closure.Body, known, depth)
		case *ast.SetComprehension:
			w.walk(closure.Body, known, depth)
		case *ast.ObjectComprehension:
			w.walk(closure.Body, known, depth)
		case *ast.Every:
			w.walk(closure.Body, known.after(ast.Equality.Expr(closure.Value, ast.RefTerm(closure.Domain, closure.Key))), depth)
		default:
			return false
		}
		return true
	}).Walk(expr)
}

// walkFunction relies on the compiler having given each local variable a name of its own.
func (w callWalker) walkFunction(call *ast.Expr, known knownValues, depth int) {
	if depth == maxCallDepth {
		return
	}
	for _, function := range w.compiler.GetRulesExact(call.Operator()) {
		inside := known
		for i, parameter := range function.Head.Args {
			inside = inside.after(ast.Equality.Expr(parameter, call.Operand(i)))
		}
		w.walk(function.Body, inside, depth+1)
	}
}

// after returns what is known once an expression has held.
func (k knownValues) after(expr *ast.Expr) knownValues {
	needs := varsIn(expr)
	if expr.IsEquality() && !expr.Negated {
		// A lookup by an unknown key may give any of the values.
		if lookup, ok := expr.Operand(1).Value.(ast.Ref); ok {
			needs = varsIn(ast.Args{expr.Operand(0), lookup[0]})
		}
	}
	if len(needs.Intersect(k.unknown)) == 0 {
		return knownValues{append(slices.Clip(k.body), expr), k.unknown}
	}
	unknown := varsIn(expr).Diff(varsIn(k.body))
	unknown.Update(k.unknown)
	return knownValues{k.body, unknown}
}

// about returns the known expressions that share a variable with some terms, directly or through each other.
func (k knownValues) about(terms ast.Args) ast.Body {
	wanted := varsIn(terms)
	related := func(expr *ast.Expr) bool { return len(varsIn(expr).Intersect(wanted)) > 0 }
	for size := 0; size < len(wanted); {
		size = len(wanted)
		for _, expr := range k.body {
			if related(expr) {
				wanted.Update(varsIn(expr))
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(k.body), func(expr *ast.Expr) bool { return !related(expr) })
}

// varsIn returns the local variables of some syntax, and input if it reads that.
func varsIn(syntax any) ast.VarSet {
	visitor := ast.NewVarVisitor().WithParams(ast.VarVisitorParams{SkipRefCallHead: true})
	visitor.Walk(syntax)
	vars := visitor.Vars()
	delete(vars, ast.DefaultRootDocument.Value.(ast.Var))
	return vars
}

// maxValues bounds how many values of one call's operands are worked out.
const maxValues = 1000

var errEnoughValues = errors.New("enough values")

// valuesOf has OPA evaluate some terms, and returns each combination of values that is known.
func (p *Policy) valuesOf(ctx context.Context, terms ast.Args, known knownValues) []ast.Args {
	if len(varsIn(terms).Intersect(known.unknown)) > 0 {
		return nil
	}
	const answer = ast.Var("$values")
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()
	body := append(known.about(terms), ast.Equality.Expr(ast.NewTerm(answer), ast.ArrayTerm(terms...)))
	var found []ast.Args
	// Values that cannot be worked out are left to the rule's tests.
	_ = storage.Txn(ctx, p.store(), storage.TransactionParams{}, func(txn storage.Transaction) error {
		query := topdown.NewQuery(body).WithCompiler(p.checked).WithStore(p.store()).WithTransaction(txn).WithCancel(cancel)
		return query.Iter(ctx, func(result topdown.QueryResult) error {
			if array, ok := result[answer].Value.(*ast.Array); ok && array.IsGround() {
				var values ast.Args
				array.Foreach(func(value *ast.Term) { values = append(values, value) })
				found = append(found, values)
			}
			if len(found) == maxValues {
				return errEnoughValues
			}
			return nil
		})
	})
	return found
}
