package precompiled

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Compiled is a module that OPA has compiled.
type Compiled struct {
	Name   string
	Syntax *ast.Module
	// Grouping holds the rules that may have a comprehension which OPA can index.
	Grouping []*ast.Rule
}

// indexingStages are all that is left to do for compiled modules. None of them changes a module.
var indexingStages = []ast.StageID{ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildRuleIndices, ast.StageBuildComprehensionIndices}

// Link has a new compiler index some modules, after which it serves for evaluation only.
func Link(compiler *ast.Compiler, modules []Compiled) {
	// Compile copies what it is given, and looks through every rule for comprehensions. Both are
	// slow, so it is given empty modules, and each stage then finds only the rules that it needs.
	empty := make(map[string]*ast.Module, len(modules))
	for _, m := range modules {
		empty[m.Name] = &ast.Module{Package: m.Syntax.Package}
	}
	supply := func(after ast.StageID, rules func(Compiled) []*ast.Rule) {
		compiler.WithStageAfterID(after, ast.CompilerStageDefinition{Name: "After" + string(after), Stage: func(c *ast.Compiler) *ast.Error {
			for _, m := range modules {
				c.Modules[m.Name].Rules = rules(m)
			}
			return nil
		}})
	}
	supply(ast.StageSetModuleTree, func(m Compiled) []*ast.Rule { return m.Syntax.Rules })
	supply(ast.StageBuildRuleIndices, func(m Compiled) []*ast.Rule { return m.Grouping })
	skipped := slices.DeleteFunc(ast.AllStages(), func(stage ast.StageID) bool { return slices.Contains(indexingStages, stage) })
	compiler.WithSkipStages(skipped...).Compile(empty)
}
