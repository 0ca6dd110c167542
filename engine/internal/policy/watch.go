package policy

import (
	"context"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/print"
)

// Watcher follows evaluations for the author of a rule. Either field may be nil.
type Watcher struct {
	// Printed is given the output of each call of print, after its file and line.
	Printed func(line string)
	Tracer  topdown.QueryTracer
}

type watcherKey struct{}

// Watched returns a context in which every evaluation reports to a watcher. Elsewhere print does nothing.
func Watched(ctx context.Context, w Watcher) context.Context {
	return context.WithValue(ctx, watcherKey{}, w)
}

// Print implements print.Hook.
func (w Watcher) Print(at print.Context, text string) error {
	if w.Printed != nil {
		w.Printed(fmt.Sprintf("%s:%d: %s", at.Location.File, at.Location.Row, text))
	}
	return nil
}

// answer is Eval with the check rules of some categories. name is what an error calls the query.
func (p *Policy) answer(ctx context.Context, name, query string, categories []string, input, out any, options ...rego.EvalOption) error {
	way, compile := "linked", p.link
	if len(options) > 0 { // A tracer needs every position and name of the source.
		way, compile = "compiled", p.compile
	}
	if w, watched := ctx.Value(watcherKey{}).(Watcher); watched {
		options = append(options, rego.EvalPrintHook(w), rego.EvalQueryTracer(w.Tracer))
		way, compile = "printing", func(modules []module) (*ast.Compiler, error) {
			return compileWith(ast.NewCompiler().WithCapabilities(Capabilities()).WithSkipStages(checkingStages...).WithEnablePrintStatements(true), modules)
		}
	}
	prepared, err := p.prepareWith(way, compile, query, categories)
	if err != nil {
		return err
	}
	return evaluate(ctx, prepared, name, input, out, options...)
}
