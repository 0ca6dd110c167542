package policy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
)

// ErrUndefined is returned when a query has no value for its input.
var ErrUndefined = errors.New("the policy gives no answer")

// Capabilities is the sandbox: no builtin that reaches the network, the clock, randomness or
// the environment exists in it.
var Capabilities = sync.OnceValue(func() *ast.Capabilities {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.AllowNet = []string{}
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), func(builtin *ast.Builtin) bool {
		// Certificate checks read the clock, and JSON Schemas can refer to files.
		return builtin.Nondeterministic || strings.HasPrefix(builtin.Name, "crypto.x509.") || strings.HasSuffix(builtin.Name, "_schema")
	})
	return capabilities
})

// Eval answers a query such as "data.klaud.classify.cause". input and out cross as JSON;
// an input that is already an ast.Value is used as it is.
func (p *Policy) Eval(ctx context.Context, query string, input, out any, options ...rego.EvalOption) error {
	return p.answer(ctx, query, query, nil, input, out, options...)
}

// PrepareQuery compiles a query ahead of Eval, where any error comes up again.
func (p *Policy) PrepareQuery(query string) { _, _ = p.prepare(query, nil) }

// prepare compiles a query with the check rules of some categories, or of all for nil.
func (p *Policy) prepare(query string, categories []string) (rego.PreparedEvalQuery, error) {
	return p.prepareWith("linked", p.link, query, categories)
}

func (p *Policy) prepareWith(way string, compile func([]module) (*ast.Compiler, error), query string, categories []string) (rego.PreparedEvalQuery, error) {
	return cached(&p.programs, fmt.Sprintf("%s %s %#v", way, query, categories), func() (rego.PreparedEvalQuery, error) {
		body, err := ast.ParseBodyWithOpts(query, ast.ParserOptions{Capabilities: Capabilities()})
		if err != nil {
			return rego.PreparedEvalQuery{}, err
		}
		modules, err := p.needed(documentsIn(body), categories)
		if err != nil {
			return rego.PreparedEvalQuery{}, err
		}
		compiler, err := compile(modules)
		if err != nil {
			return rego.PreparedEvalQuery{}, err
		}
		return rego.New(rego.ParsedQuery(body), rego.Compiler(compiler), rego.Store(p.store()), rego.StackTraces(true),
			rego.Capabilities(Capabilities()), rego.StrictBuiltinErrors(true)).PrepareForEval(context.Background())
	})
}

func evaluate(ctx context.Context, prepared rego.PreparedEvalQuery, query string, input, out any, options ...rego.EvalOption) error {
	value, err := Value(input)
	if err != nil {
		return err
	}
	limited, cancel := withTimeLimit(ctx, value)
	defer cancel()

	answers, err := prepared.Eval(limited, append(options, rego.EvalParsedInput(value))...)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return EvalError(query, err)
	case len(answers) == 0:
		return fmt.Errorf("%s: %w", query, ErrUndefined)
	}
	if err := convert(answers[0].Expressions[0].Value, out); err != nil {
		return fmt.Errorf("%s gave an answer of the wrong form: %w", query, err)
	}
	return nil
}

// Value converts an input to the form that Rego evaluates.
func Value(input any) (ast.Value, error) {
	if value, ok := input.(ast.Value); ok {
		return value, nil
	}
	encoded, err := json.Marshal(input)
	if err != nil {
		return nil, fmt.Errorf("encoding the policy's input: %w", err)
	}
	return ast.ValueFromReader(bytes.NewReader(encoded))
}
