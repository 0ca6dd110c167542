package policy

import (
	"bytes"
	"errors"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"path"
	"slices"
	"strings"
)

// The packages that hold one rule each.
const (
	checkRules     = "klaud.rules."
	lifecycleRules = "klaud.lifecycle.rules."
)

// module is a Rego file. It is parsed when it is first needed, and a built-in one once in a process.
type module struct {
	File
	pkg string
	// parse returns syntax that is shared, and must not be changed.
	parse   func() (*ast.Module, error)
	summary func() (summary, error)
}

func (f File) isRego() bool { return path.Ext(f.Path) == ".rego" }

func (m module) isTest() bool { return strings.HasSuffix(m.Path, "_test.rego") }

var builtinModules = sync.OnceValue(func() []module { return modulesOf(BuiltinFiles()) })

func modulesOf(files []File) []module {
	var modules []module
	for _, file := range files {
		if !file.isRego() {
			continue
		}
		m := module{File: file, parse: sync.OnceValues(func() (*ast.Module, error) { return parseModule(file) })}
		// Built-in files are formatted, so this line gives the package without the cost of parsing.
		for line := range bytes.Lines(file.Data) {
			if name, ok := bytes.CutPrefix(line, []byte("package ")); ok {
				name, _, _ = bytes.Cut(name, []byte("#"))
				m.pkg = string(bytes.TrimSpace(name))
				break
			}
		}
		m.summary = sync.OnceValues(m.readSummary)
		if file.Overlay && !m.isTest() {
			if syntax, err := m.parse(); err == nil {
				m.pkg = dotted(syntax.Package.Path)
			}
		}
		modules = append(modules, m)
	}
	return modules
}

func parseModule(file File) (*ast.Module, error) {
	syntax, err := ast.ParseModuleWithOpts(file.Name, string(file.Data), ast.ParserOptions{Capabilities: Capabilities(), ProcessAnnotation: true})
	if list, several := errors.AsType[ast.Errors](err); several {
		return nil, CompileErrors(list[:1]) // After its first error the parser only guesses.
	}
	if one, single := errors.AsType[*ast.Error](err); single {
		return nil, CompileErrors(ast.Errors{one})
	}
	if err != nil {
		return nil, ProblemAt(file.Name, 1, 1, "%v", err)
	}
	return syntax, nil
}

// parseModules returns the shared syntax of modules, by file name.
func parseModules(modules []module) (map[string]*ast.Module, error) {
	parsed := make(map[string]*ast.Module, len(modules))
	errs := make([]error, len(modules))
	for i, m := range modules {
		parsed[m.Name], errs[i] = m.parse()
	}
	return parsed, errors.Join(errs...)
}

// Modules returns all Rego with its METADATA, by file name. Each call gives fresh copies.
func (p *Policy) Modules(withTests bool) (map[string]*ast.Module, error) {
	parsed, err := parseModules(slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool { return m.isTest() && !withTests }))
	if err != nil {
		return nil, err
	}
	for name, syntax := range parsed {
		parsed[name] = syntax.Copy()
	}
	return parsed, nil
}

// ruleID returns the id of the rule that a package holds, or "" for any other package.
func ruleID(pkg string) string {
	name, ok := strings.CutPrefix(pkg, checkRules)
	if rest, lifecycle := strings.CutPrefix(pkg, lifecycleRules); lifecycle {
		name, ok = "lifecycle."+rest, true
	}
	if rest, notice := strings.CutPrefix(pkg, noticePackages); notice {
		name, ok = "notices."+rest, true
	}
	if !ok || strings.Count(name, ".") != 1 || strings.HasSuffix(name, "_test") {
		return ""
	}
	return strings.NewReplacer(".", "/", "_", "-").Replace(name)
}

// RuleIDs returns the sorted ids of all check and lifecycle rules.
func (p *Policy) RuleIDs() []string {
	var ids []string
	for _, m := range p.modules() {
		if id := ruleID(m.pkg); id != "" && !m.isTest() {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
