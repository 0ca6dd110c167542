package policytest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// regoTests is the overlay's Rego tests or the built-in ones, with the settings that they expect.
type regoTests struct {
	policy  *policy.Policy
	overlay bool
	store   storage.Store
}

func (s *suite) runRego(ctx context.Context) {
	s.begin("the Rego tests")
	if slices.ContainsFunc(s.Overlay, func(file policy.File) bool { return strings.HasSuffix(file.Path, ".rego") }) {
		s.runRegoTests(ctx, regoTests{s.policy, true, s.policy.Store()})
	}
	if s.Builtin {
		s.runRegoTests(ctx, regoTests{s.policy, false, policy.Builtin().Store()})
	}
}

func (s *suite) runRegoTests(ctx context.Context, tests regoTests) {
	runner := tester.NewRunner().SetCoverageQueryTracer(s.cover).SetCoverageRuns(nil)
	if s.Match != nil {
		runner.Filter(s.Match.String())
	}
	results, compiler, err := tests.run(ctx, runner)
	if err == nil && tests.overlay {
		err = s.policy.CheckTests(compiler)
	}
	if err != nil {
		s.record(Rego, "strict compilation", err)
	}
	for _, result := range results {
		test := newTest(Rego, testName(result), failureOf(result, tests.trace(ctx, compiler, result)))
		if result.Skip {
			test.Status = Skip
		} else if test.Status == Fail || s.Print {
			test.Output = string(result.Output)
		}
		s.tests = append(s.tests, test)
	}
}

func (t regoTests) run(ctx context.Context, runner *tester.Runner) ([]*tester.Result, *ast.Compiler, error) {
	modules, err := t.modules()
	if err != nil {
		return nil, nil, err
	}
	compiler, err := t.policy.TypedCompiler()
	if err != nil {
		return nil, nil, err
	}
	runner.SetCompiler(compiler.WithStrict(true).WithEnablePrintStatements(true)).SetModules(modules).
		SetStore(t.store).SetTimeout(policy.TimeLimit).RaiseBuiltinErrors(true).StackTraces(true).CapturePrintOutput(true)
	stream, err := runner.RunTests(ctx, nil)
	if list, ok := errors.AsType[ast.Errors](err); ok {
		err = policy.CompileErrors(list)
	}
	if err != nil {
		return nil, nil, err
	}
	var results []*tester.Result
	for result := range stream {
		results = append(results, result)
	}
	slices.SortFunc(results, func(a, b *tester.Result) int {
		return cmp.Or(cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Row, b.Location.Row))
	})
	return results, compiler, nil
}

// modules leaves out the other side's tests, but keeps the packages of fixtures that these tests name.
func (t regoTests) modules() (map[string]*ast.Module, error) {
	modules, err := t.policy.Modules(true)
	if err != nil {
		return nil, err
	}
	var own []byte
	others := map[string]*ast.Module{}
	for _, file := range t.policy.Files(".") {
		if modules[file.Name] == nil || !file.IsTest() {
			continue
		}
		if file.Overlay == t.overlay {
			own = append(own, file.Data...)
		} else {
			others[file.Name] = modules[file.Name]
		}
	}
	for name, module := range others {
		module.Rules = slices.DeleteFunc(module.Rules, func(rule *ast.Rule) bool { return strings.HasPrefix(rule.Head.Ref().String(), tester.TestPrefix) })
		if !bytes.Contains(own, []byte(module.Package.Path.String())) {
			delete(modules, name)
		}
	}
	return modules, nil
}

// trace runs a failed test again. Rule indexing is off, or a test that compares a setting might not even be entered.
func (t regoTests) trace(ctx context.Context, compiler *ast.Compiler, result *tester.Result) []*topdown.Event {
	if !result.Fail || len(result.SubResults) > 0 {
		return nil
	}
	tracer := topdown.NewBufferTracer()
	// Without a trace, the failure is still reported at its test.
	if query, err := rego.New(rego.Query(result.Package+"."+result.Name), rego.Compiler(compiler), rego.Store(t.store)).PrepareForEval(ctx); err == nil {
		_, _ = query.Eval(ctx, rego.EvalRuleIndexing(false), rego.EvalQueryTracer(tracer))
	}
	return *tracer
}

func testName(result *tester.Result) string {
	return strings.TrimPrefix(result.Package, "data.") + "." + result.Name
}

func failureOf(result *tester.Result, trace []*topdown.Event) error {
	fails := func(at *ast.Location, how string) error {
		return policy.ProblemAt(at.File, at.Row, at.Col, "%s fails%s", result.Name, how)
	}
	switch at := result.Location; {
	case result.Error != nil:
		problem := policy.Problems(policy.EvalError(result.Name, result.Error))[0]
		if problem.File == "" {
			problem.File, problem.Line, problem.Column = at.File, at.Row, at.Col
		}
		return problem
	case !result.Fail:
		return nil
	}
	if cases := failedCases(result.SubResults); len(cases) > 0 {
		return fails(result.Location, " for "+strings.Join(cases, ", "))
	}
	if stop := furthestFailure(trace); stop != nil {
		return fails(stop, " at `"+strings.Join(strings.Fields(string(stop.Text)), " ")+"`")
	}
	return fails(result.Location, "")
}

func failedCases(results tester.SubResultMap) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(results)) {
		if results[name].Fail {
			names = append(names, fmt.Sprintf("%q", name))
		}
	}
	return names
}

// furthestFailure finds the last expression in a test's own body that was reached and did not hold.
func furthestFailure(trace []*topdown.Event) (furthest *ast.Location) {
	var body uint64
	for _, event := range trace {
		if _, isRule := event.Node.(*ast.Rule); isRule && body == 0 && event.Op == topdown.EnterOp {
			body = event.QueryID
		}
		if event.Op == topdown.FailOp && body != 0 && event.QueryID == body && event.Location != nil &&
			(furthest == nil || event.Location.Row > furthest.Row) {
			furthest = event.Location
		}
	}
	return furthest
}
