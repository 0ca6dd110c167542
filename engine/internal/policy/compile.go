package policy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Inputs maps the schema names that METADATA uses to the CUE definitions behind them.
var Inputs = map[string]string{
	"capacity":   "#CapacityInput",
	"check":      "#CheckInput",
	"classify":   "#ClassifyInput",
	"families":   "#FamiliesInput",
	"fleet":      "#Fleet",
	"matrix":     "#MatrixInput",
	"overlay":    "#OverlayInput",
	"pull":       "#PullInput",
	"setup":      "#SetupInput",
	"snapshot":   "#Snapshot",
	"start":      "#StartInput",
	"sweep_size": "#SweepSizeInput",
	"turn":       "#TurnInput",
	"waivers":    "#WaiverInput",
}

// InputSchema returns the JSON Schema that Rego is type-checked against for one of Inputs.
func (p *Policy) InputSchema(name string) (*cueschema.Outline, error) {
	return p.inputOutline(name, func(string) bool { return true })
}

// checkedInput is InputSchema without the inside of the fields that the overlay's Rego cannot reach.
func (p *Policy) checkedInput(name string) (*cueschema.Outline, error) {
	return p.inputOutline(name, p.overlayMayRead)
}

func (p *Policy) inputOutline(name string, wanted func(field string) bool) (*cueschema.Outline, error) {
	schema, err := p.Schema("", Inputs[name])
	if err != nil {
		return nil, err
	}
	return schema.PartialOutline(Inputs[name], wanted), nil
}

// TypedCompiler returns a compiler for the sandbox that checks Rego against the input schemas.
func (p *Policy) TypedCompiler() (*ast.Compiler, error) {
	return typedCompiler(slices.Collect(maps.Keys(Inputs)), p.InputSchema)
}

// inputsNamed returns those of Inputs that the METADATA of some modules names.
func inputsNamed(modules map[string]*ast.Module) []string {
	var names []string
	for _, syntax := range modules {
		for _, metadata := range syntax.Annotations {
			for _, schema := range metadata.Schemas {
				if len(schema.Schema) == 0 {
					continue // The schema is written in place.
				}
				if name := dotted(schema.Schema); Inputs[name] != "" && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func typedCompiler(inputs []string, outlineOf func(input string) (*cueschema.Outline, error)) (*ast.Compiler, error) {
	schemas := ast.NewSchemaSet()
	for _, name := range inputs {
		outline, err := outlineOf(name)
		if err != nil {
			return nil, err
		}
		var generic any
		if err := convert(outline, &generic); err != nil {
			return nil, err
		}
		schemas.Put(ast.SchemaRootRef.Append(ast.StringTerm(name)), generic)
	}
	return ast.NewCompiler().WithCapabilities(Capabilities()).WithSchemas(schemas).WithUseTypeCheckAnnotations(true), nil
}

// checkingStages only find mistakes. Tests run them on the built-in Rego, and Load on an overlay's.
// BenchmarkCompileForCheck shows what leaving them out saves.
var checkingStages = []ast.StageID{
	ast.StageCheckTypes, ast.StageCheckUnusedImports, ast.StageCheckKeywordOverrides, ast.StageCheckDuplicateImports,
	ast.StageCheckVoidCalls, ast.StageCheckRuleConflicts, ast.StageCheckUndefinedFuncs, ast.StageCheckSafetyRuleHeads,
	ast.StageCheckRecursion, ast.StageCheckUnsafeBuiltins, ast.StageCheckDeprecatedBuiltins, ast.StageBuildRequiredCapabilities,
}

// builtinCompilers holds what was compiled from built-in modules alone, which all policies can share.
var builtinCompilers sync.Map

// compile compiles a set of modules from their sources, for evaluation.
func (p *Policy) compile(modules []module) (*ast.Compiler, error) {
	return p.compiledOnce("compiled", modules, func() (*ast.Compiler, error) {
		return compileWith(ast.NewCompiler().WithCapabilities(Capabilities()).WithSkipStages(checkingStages...), modules)
	})
}

// compiledOnce caches a compiler by the way that it was made, and by its modules.
func (p *Policy) compiledOnce(way string, modules []module, compile func() (*ast.Compiler, error)) (*ast.Compiler, error) {
	cache, names := &builtinCompilers, []string{way}
	for _, m := range modules {
		if names = append(names, m.Name); m.Overlay {
			cache = &p.compilers
		}
	}
	return cached(cache, strings.Join(names, "\n"), compile)
}

func compileWith(compiler *ast.Compiler, modules []module) (*ast.Compiler, error) {
	parsed, err := parseModules(modules)
	if err != nil {
		return nil, err
	}
	if compiler.Compile(parsed); compiler.Failed() {
		return nil, CompileErrors(compiler.Errors)
	}
	return compiler, nil
}

// CompileErrors describes OPA's errors as one line each, starting with file and line.
func CompileErrors(list ast.Errors) error {
	var errs []error
	for _, err := range list {
		if err.Location == nil && len(errs) > 0 {
			continue // "error limit reached"
		}
		errs = append(errs, mistakeAt(err.Location, "%s%s", err.Message, advice(err)))
	}
	return errors.Join(errs...)
}

// EvalError describes a failure to evaluate, at the innermost place in the overlay that led to it.
// A fault of Rego itself has a place only when the query ran with stack traces.
func EvalError(what string, err error) error {
	failure, inRego := errors.AsType[*topdown.Error](err)
	if !inRego {
		return fmt.Errorf("%s: %w", what, err)
	}
	message := failure.Message
	if failure.Code == topdown.CancelErr {
		message = fmt.Sprintf("the policy ran longer than its limit of %s", TimeLimit)
	}
	places := []*ast.Location{failure.Location}
	for _, frame := range failure.StackTrace {
		places = append(places, frame.Location)
	}
	places = slices.DeleteFunc(places, func(at *ast.Location) bool { return at == nil || at.File == "" })
	if len(places) == 0 {
		return fmt.Errorf("%s: %s", what, message)
	}
	own := slices.IndexFunc(places, func(at *ast.Location) bool {
		return !slices.ContainsFunc(BuiltinFiles(), func(file File) bool { return file.Name == at.File })
	})
	return mistakeAt(places[max(own, 0)], "%s", message)
}

func advice(err *ast.Error) string {
	switch mismatch := err.Details.(type) {
	case *ast.ArgErrDetail:
		return "; " + strings.Join(mismatch.Lines(), ", ")
	case *ast.UnificationErrDetail:
		return fmt.Sprintf(": one side is %s and the other %s", types.Sprint(mismatch.Left), types.Sprint(mismatch.Right))
	}
	if parsing, ok := err.Details.(*ast.ParserErrorDetail); ok && strings.HasPrefix(parsing.Line, "package ") && strings.Contains(parsing.Line, "-") {
		return "; write a package with underscores, which become hyphens in the rule's id"
	}
	if strings.HasSuffix(err.Message, " is unsafe") {
		return ": nothing gives it a value, so check its spelling and the imports"
	}
	if name, ok := strings.CutPrefix(err.Message, "undefined function "); ok {
		if ast.BuiltinMap[name] != nil {
			return "; policies get no network, clock, randomness or environment"
		}
		var builtins []string
		for _, builtin := range Capabilities().Builtins {
			builtins = append(builtins, builtin.Name)
		}
		return suggest.Hint(name, builtins)
	}
	detail, ok := err.Details.(*ast.RefErrInvalidDetail)
	if !ok || len(detail.OneOf) == 0 || detail.Pos >= len(detail.Ref) {
		return ""
	}
	var names []string
	for _, name := range detail.OneOf {
		names = append(names, strings.Trim(name.String(), `"`))
	}
	if hint := suggest.Hint(strings.Trim(detail.Ref[detail.Pos].String(), `"`), names); hint != "" {
		return hint
	}
	return "; the fields here are " + strings.Join(names, ", ")
}
