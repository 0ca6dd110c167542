package policy

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// documentsIn returns the documents that some syntax refers to, as dotted paths without "data".
// Each ends before its first variable, so it may stand for all that lies below it.
func documentsIn(syntax any) []string {
	var documents []string
	ast.NewGenericVisitor(func(node any) bool {
		if ref, ok := node.(ast.Ref); ok && ref.HasPrefix(ast.DefaultRootRef) {
			documents = append(documents, dotted(ref))
		}
		_, isPackage := node.(*ast.Package)
		return isPackage
	}).Walk(syntax)
	return slices.Compact(slices.Sorted(slices.Values(documents)))
}

func dotted(ref ast.Ref) string {
	var names []string
	for _, step := range ref[1:] {
		name, constant := step.Value.(ast.String)
		if !constant {
			break
		}
		names = append(names, string(name))
	}
	return strings.Join(names, ".")
}

// within tells whether a dotted path is another one, or lies below it.
func within(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (outer == "" || rest == "" || rest[0] == '.')
}

// defines tells whether a module can hold a document, or a part of it.
func (m module) defines(document string) bool {
	return within(m.pkg, document) || within(document, m.pkg)
}

// needed returns the modules that define some documents, and all that those refer to. It parses no others.
// The router of check rules refers to every rule, but gets only the enabled ones of categories, unless that is nil.
func (p *Policy) needed(documents, categories []string) ([]module, error) {
	modules := slices.DeleteFunc(slices.Clone(p.modules()), module.isTest)
	taken := make([]bool, len(modules))
	var take func(document string, routed bool) error
	take = func(document string, routed bool) error {
		for i, m := range modules {
			if taken[i] || !m.defines(document) || routed && m.category() != "" && !p.runs(m, categories) {
				continue
			}
			taken[i] = true
			summary, err := m.summary()
			if err != nil {
				return err
			}
			for _, next := range summary.Documents {
				if err := take(next, categories != nil && m.pkg == routerPackage && within("klaud.rules", next)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	for _, document := range documents {
		if err := take(document, false); err != nil {
			return nil, err
		}
	}
	var needed []module
	for i, m := range modules {
		if taken[i] {
			needed = append(needed, m)
		}
	}
	return needed, nil
}
