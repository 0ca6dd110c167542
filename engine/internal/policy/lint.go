package policy

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

func (p *Policy) checkRegoSyntax() error {
	_, err := parseModules(slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool { return !m.Overlay }))
	return err
}

// checkRego refuses overlay Rego that does not compile, and Rego that compiles but can have no
// effect. In Rego a misspelt name is merely undefined, and its rule silently never fires.
func (p *Policy) checkRego() error {
	if !p.HasOverlayRego() {
		return nil
	}
	if err := p.checkRegoSyntax(); err != nil {
		return err
	}
	modules, err := p.modulesToCheck()
	if err != nil {
		return err
	}
	parsed, err := parseModules(modules)
	if err != nil {
		return err
	}
	compiler, err := typedCompiler(inputsNamed(parsed), p.checkedInput)
	if err != nil {
		return err
	}
	if p.checked, err = compileWith(compiler, modules); err != nil {
		return err
	}
	var errs []error
	for _, m := range modules {
		if m.Overlay {
			errs = append(errs, unreachable(compiler, m), p.checkNames(compiler, m), p.checkAnswers(parsed[m.Name], m), p.checkBreaches(parsed[m.Name], m),
				p.checkReads(parsed[m.Name], m))
		}
	}
	return errors.Join(errs...)
}

// overlayMayRead tells whether a field's name occurs in the overlay's Rego, or in what that refers to.
func (p *Policy) overlayMayRead(field string) bool {
	modules, err := p.modulesToCheck()
	mentions := func(m module) bool { return bytes.Contains(m.Data, []byte(field)) }
	return err != nil || slices.ContainsFunc(modules, mentions)
}

// documentsToCheck returns the overlay's packages, and the built-in ones that name a rule which it adds to or replaces.
// Any other module in a built-in place can break much of the built-in Rego, so then it is all of data.
func (p *Policy) documentsToCheck() []string {
	var documents []string
	for _, m := range p.modules() {
		if !m.Overlay || m.isTest() {
			continue
		}
		replacesOther := slices.ContainsFunc(builtinModules(), func(builtin module) bool { return builtin.Path == m.Path && builtin.pkg != m.pkg })
		if replacesOther || within(m.pkg, "klaud") && ruleID(m.pkg) == "" {
			return []string{""}
		}
		documents = append(documents, m.pkg)
		if slices.ContainsFunc(builtinModules(), func(builtin module) bool { return builtin.pkg == m.pkg }) {
			documents = append(documents, p.packagesNaming(m.pkg)...)
		}
	}
	return documents
}

// packagesNaming returns the packages that refer to one by its name, which the routers do not.
func (p *Policy) packagesNaming(pkg string) (packages []string) {
	for _, m := range p.modules() {
		if m.isTest() {
			continue
		}
		summary, err := m.summary()
		if err != nil || slices.ContainsFunc(summary.Documents, func(document string) bool { return within(document, pkg) }) {
			packages = append(packages, m.pkg)
		}
	}
	return packages
}

// CheckTests refuses a test of the overlay that would never run, or that reads what does not exist.
func (p *Policy) CheckTests(compiler *ast.Compiler) error {
	var errs []error
	for _, m := range p.modules() {
		if !m.Overlay || !m.isTest() || m.replacesBuiltin() {
			continue
		}
		for _, rule := range compiler.Modules[m.Name].Rules {
			if name := nameOf(rule); !strings.HasPrefix(strings.TrimPrefix(name, "todo_"), "test_") && !isRead(compiler, rule) {
				errs = append(errs, mistakeAt(rule.Location, "%q can never run: nothing refers to it, and a test's name starts with \"test_\"", name))
			}
		}
		errs = append(errs, p.checkNames(compiler, m))
	}
	return errors.Join(errs...)
}

func (m module) replacesBuiltin() bool {
	_, replaces := builtinAt(m.Path)
	return replaces
}

// unreachable reports the rules of a module that nothing evaluates.
func unreachable(compiler *ast.Compiler, m module) error {
	entries := entryPoints(m.pkg)
	if entries == nil && m.replacesBuiltin() {
		return nil // Go queries some rules of a replaced file itself.
	}
	if m.crossFieldDefinition() != "" {
		entries = []string{breachesRule}
	}
	compiled := compiler.Modules[m.Name]
	var errs []error
	for _, rule := range compiled.Rules {
		switch name := nameOf(rule); {
		case slices.Contains(entries, name), isRead(compiler, rule):
		case strings.HasPrefix(name, "test_"):
			errs = append(errs, mistakeAt(rule.Location, "%q can never run: the name of a file with tests ends in _test.rego", name))
		case entries == nil && name == breachesRule:
			return mistakeAt(compiled.Package.Location, "package %s is never asked for %q%s", m.pkg, name, choices(m.pkg, crossFieldPackages))
		case entries == nil:
			return mistakeAt(compiled.Package.Location, "%q in package %s can never run: nothing refers to it, and a rule's package is "+
				"%s<category>.<name>, %s<name> or %s<name>", name, m.pkg, checkRules, lifecycleRules, noticePackages)
		default:
			errs = append(errs, mistakeAt(rule.Location, "%q can never run: nothing refers to it, and this package is asked only for %q%s",
				name, entries[0], suggest.Hint(name, entries)))
		}
	}
	return errors.Join(errs...)
}

// isRead tells whether another rule reads a rule. The routers do not count: as they take any package
// name, the compiler sees them read whatever lies below klaud.rules.
func isRead(compiler *ast.Compiler, rule *ast.Rule) bool {
	for dependent := range compiler.Graph.Dependents(rule) {
		reader, ok := dependent.(*ast.Rule)
		if !ok {
			continue
		}
		router := slices.Contains([]string{"data.klaud.check", "data.klaud.lifecycle.arbiter"}, reader.Module.Package.Path.String())
		if !router || !strings.Contains(rule.Module.Package.Path.String()+".", ".rules.") {
			return true
		}
	}
	return false
}

func nameOf(rule *ast.Rule) string { return rule.Head.Ref()[0].String() }

// entryPoints returns the rules that a package is asked for, the usual one first.
func entryPoints(pkg string) []string {
	switch {
	case ruleID(pkg) == "":
		return nil
	case isNotice(pkg):
		return []string{"effects"}
	case strings.HasPrefix(pkg, lifecycleRules):
		return []string{"proposals", "replacements"}
	}
	return []string{"findings"}
}
