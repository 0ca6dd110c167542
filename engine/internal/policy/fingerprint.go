package policy

import (
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

const routerPackage = "klaud.check"

// Fingerprint digests the Rego and the settings that some packages, such as "klaud.lifecycle", and
// those below them can read. Two policies with one fingerprint give the same answers there,
// apart from the ignored settings, which have names such as "lifecycle.smoke.inputs".
func (p *Policy) Fingerprint(packages []string, ignored ...string) ([sha256.Size]byte, error) {
	compiler, err := p.compile(slices.DeleteFunc(slices.Clone(p.modules()), module.isTest))
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	settings := p.settings
	for _, name := range ignored {
		settings = withoutSetting(settings, name)
	}
	reached := p.reach(compiler, packages)
	read := map[string]any{}
	for _, m := range p.modules() {
		if !reached[m.Name] {
			continue
		}
		read[m.Path] = m.Data
		if id := ruleID(m.pkg); id != "" {
			read["severity of "+id] = p.Severity(id)
		}
		ast.WalkRefs(compiler.Modules[m.Name], func(ref ast.Ref) bool {
			// The built-in routers look up the severity of any rule. Those that matter are taken above.
			if prefix := ref.GroundPrefix(); m.Overlay || prefix.String() != "data.settings.rules" {
				read[prefix.String()] = settingAt(settings, prefix)
			}
			return false
		})
	}
	maps.DeleteFunc(read, func(_ string, value any) bool { return value == nil })
	encoded, err := json.Marshal(read)
	return sha256.Sum256(encoded), err
}

// reach returns the names of the modules in some packages, and of all that those refer to.
func (p *Policy) reach(compiler *ast.Compiler, packages []string) map[string]bool {
	reached := map[string]bool{}
	var pending []string
	for _, m := range p.modules() {
		wanted := slices.ContainsFunc(packages, func(pkg string) bool { return within(m.pkg, pkg) })
		switch {
		case m.isTest():
		case m.pkg == routerPackage && !m.Overlay: // It reads every rule, but is asked for some categories only.
			reached[m.Name] = true
		case wanted, m.pkg == routerPackage:
			pending = append(pending, m.Name)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if reached[pending[0]] {
			continue
		}
		reached[pending[0]] = true
		ast.WalkRules(compiler.Modules[pending[0]], func(rule *ast.Rule) bool {
			for dependency := range compiler.Graph.Dependencies(rule) {
				if other, ok := dependency.(*ast.Rule); ok {
					pending = append(pending, other.Location.File)
				}
			}
			return false
		})
	}
	return reached
}

// withoutSetting returns a copy of settings that lacks the one with a dotted name.
func withoutSetting(settings map[string]any, name string) map[string]any {
	settings = maps.Clone(settings)
	first, rest, nested := strings.Cut(name, ".")
	if section, ok := settings[first].(map[string]any); ok && nested {
		settings[first] = withoutSetting(section, rest)
	} else if !nested {
		delete(settings, first)
	}
	return settings
}

// settingAt returns the settings at a reference, or as near to it as there are any. It is nil for other references.
func settingAt(settings map[string]any, ref ast.Ref) any {
	if !ref.HasPrefix(ast.DefaultRootRef) {
		return nil
	}
	var value any = map[string]any{"settings": settings}
	for _, step := range ref[1:] {
		name, constant := step.Value.(ast.String)
		section, isSection := value.(map[string]any)
		if !constant || !isSection {
			break
		}
		value = section[string(name)]
	}
	return value
}
