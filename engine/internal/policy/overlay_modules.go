package policy

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// OverlayJudges tells whether the overlay has a rule that is given some input, or Rego in the package of that name.
func (p *Policy) OverlayJudges(input string) bool {
	return slices.ContainsFunc(p.modules(), func(m module) bool {
		return m.Overlay && (within(m.pkg, "klaud."+input) || m.category() != "" && p.inputName(p.groupOf(m)) == input)
	})
}

// ModulesBehind returns the Rego that a document such as "klaud.lifecycle.answer" is made from:
// the overlay's files and the built-in ones. The syntax is shared, and must not be changed.
func (p *Policy) ModulesBehind(document string) (own, builtin []*ast.Module, err error) {
	modules, err := p.needed([]string{document}, nil)
	for _, m := range modules {
		syntax, err := m.parse()
		if err != nil {
			return nil, nil, err
		}
		if m.Overlay {
			own = append(own, syntax)
		} else {
			builtin = append(builtin, syntax)
		}
	}
	return own, builtin, err
}

// SettingsReadBy returns the settings that a module refers to itself.
func (p *Policy) SettingsReadBy(module *ast.Module) (values []any) {
	aliases := map[ast.Var]ast.Ref{}
	for _, imported := range module.Imports {
		if ref, ok := imported.Path.Value.(ast.Ref); ok {
			aliases[imported.Name()] = ref
		}
	}
	for _, rule := range module.Rules {
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			if head, ok := ref[0].Value.(ast.Var); ok && aliases[head] != nil {
				ref = aliases[head].Concat(ref[1:])
			}
			if value := settingAt(p.settings, ref.GroundPrefix()); value != nil {
				values = append(values, value)
			}
			return false
		})
	}
	return values
}
