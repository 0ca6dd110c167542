package policy

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// RulesReadingOnly returns the rules and functions behind a document that read nothing of the input
// but some paths, such as "candidate". Their values stay the same for as long as those parts do.
func (p *Policy) RulesReadingOnly(document string, paths ...string) ([]ast.Ref, error) {
	modules, err := p.needed([]string{document}, nil)
	if err != nil {
		return nil, err
	}
	compiler, err := p.compile(modules)
	if err != nil {
		return nil, err
	}
	readsMore := map[*ast.Rule]bool{}
	var refReadsMore func(ast.Ref) bool
	ruleReadsMore := func(rule *ast.Rule) bool {
		found, known := readsMore[rule]
		if !known {
			ast.WalkRefs(rule, func(ref ast.Ref) bool {
				found = found || refReadsMore(ref)
				return found
			})
			readsMore[rule] = found
		}
		return found
	}
	refReadsMore = func(ref ast.Ref) bool {
		if ref.HasPrefix(ast.InputRootRef) {
			return !slices.ContainsFunc(paths, func(path string) bool { return within(dotted(ref), path) })
		}
		return ref.HasPrefix(ast.DefaultRootRef) && slices.ContainsFunc(compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{}), ruleReadsMore)
	}
	var steady []ast.Ref
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			if ref := module.Package.Path.Extend(rule.Head.Ref()[:1]); !refReadsMore(ref) {
				steady = append(steady, ref)
			}
		}
	}
	return steady, nil
}
