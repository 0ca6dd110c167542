package policy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

func (p *Policy) checkRegoSyntax() error {
	_, err := parseModules(slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool { return !m.Overlay }), true)
	return err
}

// checkRego refuses overlay Rego that does not compile, and Rego that compiles but can have no
// effect. In Rego a misspelt name is merely undefined, and its rule silently never fires.
func (p *Policy) checkRego() error {
	if !p.overlays(".rego") {
		return nil
	}
	if err := p.checkRegoSyntax(); err != nil {
		return err
	}
	modules, err := p.Modules(false)
	if err != nil {
		return err
	}
	compiler, err := p.TypedCompiler()
	if err != nil {
		return err
	}
	if compiler.Compile(modules); compiler.Failed() {
		return CompileErrors(compiler.Errors)
	}
	var errs []error
	for _, m := range p.modules() {
		if m.Overlay && !m.isTest() {
			errs = append(errs, p.unreachable(compiler, m), p.undefinedData(compiler, compiler.Modules[m.Name]))
		}
	}
	return errors.Join(errs...)
}

// unreachable reports the rules of a module that nothing evaluates.
func (p *Policy) unreachable(compiler *ast.Compiler, m module) error {
	if slices.ContainsFunc(BuiltinFiles(), func(builtin File) bool { return builtin.Path == m.Path }) && ruleID(m.pkg) == "" {
		return nil // Go queries some rules of a replaced file itself.
	}
	compiled := compiler.Modules[m.Name]
	entry := entryPoint(m.pkg)
	var errs []error
	for _, rule := range compiled.Rules {
		name := rule.Head.Ref()[0].String()
		if name == entry || len(compiler.Graph.Dependents(rule)) > 0 {
			continue
		}
		if entry == "" {
			return fmt.Errorf("%s: %q in package %s can never run: nothing refers to it, and a rule's package is "+
				"%s<category>.<name> or %s<name>", place(compiled.Package.Location), name, m.pkg, checkRules, lifecycleRules)
		}
		errs = append(errs, fmt.Errorf("%s: %q can never run: nothing refers to it, and this package is asked only for %q",
			place(rule.Location), name, entry))
	}
	return errors.Join(errs...)
}

func entryPoint(pkg string) string {
	switch {
	case ruleID(pkg) == "":
		return ""
	case strings.HasPrefix(pkg, lifecycleRules):
		return "proposals"
	}
	return "findings"
}

// undefinedData reports references to settings and rules that do not exist.
func (p *Policy) undefinedData(compiler *ast.Compiler, compiled *ast.Module) error {
	var errs []error
	ast.WalkRefs(&ast.Module{Package: &ast.Package{}, Rules: compiled.Rules}, func(ref ast.Ref) bool {
		if len(ref) < 2 || !ref.HasPrefix(ast.DefaultRootRef) {
			return false
		}
		if name, known, missing := p.missingStep(compiler, ref); missing {
			errs = append(errs, fmt.Errorf("%s: %s is never defined%s", place(ref[len(ref)-1].Location), ref.GroundPrefix(), suggest.Hint(name, known)))
		}
		return false
	})
	return errors.Join(errs...)
}

// missingStep finds the first name of ref that neither the settings nor the rules have.
func (p *Policy) missingStep(compiler *ast.Compiler, ref ast.Ref) (name string, known []string, missing bool) {
	var setting any = map[string]any{"settings": p.settings}
	node := compiler.RuleTree.Child(ref[0].Value)
	for _, term := range ref[1:] {
		step, constant := term.Value.(ast.String)
		section, _ := setting.(map[string]any)
		known = slices.Sorted(maps.Keys(section))
		if node != nil {
			for _, child := range node.Sorted {
				known = append(known, strings.Trim(child.String(), `"`))
			}
		}
		// Below a rule, or in an empty section, any name may turn up.
		if !constant || len(known) == 0 || (node != nil && len(node.Values) > 0) {
			break
		}
		if !slices.Contains(known, string(step)) {
			return string(step), known, true
		}
		if setting = section[string(step)]; node != nil {
			node = node.Child(step)
		}
	}
	return "", nil, false
}
