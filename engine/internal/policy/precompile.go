package policy

import (
	"encoding/json"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/precompiled"
)

// summary is all that is needed of a module's source before its rules run.
type summary struct {
	// Documents are those that it refers to.
	Documents []string
	Usage     usage
}

func summaryOf(syntax *ast.Module) summary {
	return summary{Documents: documentsIn(syntax), Usage: usageOf(syntax)}
}

// readSummary spares a built-in module the parsing.
func (m module) readSummary() (s summary, err error) {
	if stored, ok := precompiledModules()[m.Name]; ok && !m.Overlay {
		err = json.Unmarshal([]byte(stored.Summary), &s)
		return s, err
	}
	syntax, err := m.parse()
	if err != nil {
		return s, err
	}
	return summaryOf(syntax), nil
}

// precompiledModules is nil if the built-in Rego has changed since the archive was made.
var precompiledModules = sync.OnceValue(func() map[string]precompiled.Module {
	return precompiled.Read(precompiled.Builtin, builtinSources())
})

func builtinSources() []precompiled.Source {
	var sources []precompiled.Source
	for _, file := range BuiltinFiles() {
		if file.isRego() && !file.IsTest() {
			sources = append(sources, precompiled.Source{Name: file.Name, Data: file.Data})
		}
	}
	return sources
}

// Precompile returns the archive of the built-in Rego.
func Precompile() (string, error) {
	modules := slices.DeleteFunc(slices.Clone(builtinModules()), module.isTest)
	compiler, err := compileWith(ast.NewCompiler().WithCapabilities(Capabilities()).WithSkipStages(ast.StageCheckTypes), modules)
	if err != nil {
		return "", err
	}
	summaries := map[string]string{}
	for _, m := range modules {
		syntax, _ := m.parse() // It has compiled.
		encoded, err := json.Marshal(summaryOf(syntax))
		if err != nil {
			return "", err
		}
		summaries[m.Name] = string(encoded)
	}
	return precompiled.Write(builtinSources(), compiler, summaries)
}

// link joins modules that Load or Precompile has compiled, for evaluation without a tracer.
// If one of them is neither, it compiles them all.
func (p *Policy) link(modules []module) (*ast.Compiler, error) {
	if precompiledModules() == nil || slices.ContainsFunc(modules, func(m module) bool { return m.Overlay && p.checkedModule(m) == nil }) {
		return p.compile(modules)
	}
	return p.compiledOnce("linked", modules, func() (*ast.Compiler, error) {
		var compiled []precompiled.Compiled
		for _, m := range modules {
			if syntax := p.checkedModule(m); syntax != nil {
				compiled = append(compiled, precompiled.Compiled{Name: m.Name, Syntax: syntax, Grouping: syntax.Rules})
			} else {
				compiled = append(compiled, precompiledModules()[m.Name].Decode())
			}
		}
		compiler := ast.NewCompiler().WithCapabilities(Capabilities())
		if precompiled.Link(compiler, compiled); compiler.Failed() {
			return nil, CompileErrors(compiler.Errors)
		}
		return compiler, nil
	})
}

// checkedModule returns a module as Load compiled it, or nil.
func (p *Policy) checkedModule(m module) *ast.Module {
	if p.checked == nil {
		return nil
	}
	return p.checked.Modules[m.Name]
}
