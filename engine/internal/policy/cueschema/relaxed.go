package cueschema

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"
)

// Drift lowers only the built-in constraints. So once those are explained, CUE judges the document
// again as it is written, by a schema whose built-in part allows the drift. What fails then is the overlay's own.

// relaxation makes a built-in field optional and of any type.
type relaxation struct {
	field string
	// beside is set for a field that is not declared. It names another field of the same mapping.
	beside string
}

// excusedPlace is a place whose objection was excused.
type excusedPlace struct {
	path []string
	relaxation
}

// noteExcused remembers a place for restoreExcused, and tells whether that will judge it again.
func (e *explainer) noteExcused(path []string, objection Objection, unknown bool) bool {
	parent, name := split(path)
	var r relaxation
	if unknown {
		if s := e.schema.builtin().shapeAt(e.definition, parent); s != nil && s.mapping() != nil && len(s.mapping().names) > 0 {
			r = relaxation{field: name, beside: s.mapping().names[0]}
		}
	} else if fields := strings.Split(strings.TrimRight(objection.Place, ".*"), "."); len(fields) > 1 {
		r.field = fields[len(fields)-1]
	}
	if r.field == "" || len(e.schema.overlayFiles) == 0 || e.restored != nil {
		return false
	}
	e.excused = append(e.excused, excusedPlace{path, r})
	return true
}

// restoreExcused puts the excused values back as they were written, and returns the schema that allows them.
func (e *explainer) restoreExcused(written any) (*Schema, error) {
	e.restored, e.aboveExcused = map[string]bool{}, nil
	var relaxations []relaxation
	for _, place := range e.excused {
		if e.root.Value.Get(place.path...) == nil {
			remove(e.rest, place.path)
		} else {
			set(&e.rest, place.path, clone(get(written, place.path)))
		}
		e.restored[pathKey(place.path)] = true
		delete(e.explained, pathKey(place.path))
		if !slices.Contains(relaxations, place.relaxation) {
			relaxations = append(relaxations, place.relaxation)
		}
	}
	return e.schema.relaxed(e.definition, relaxations)
}

// relaxed returns the schema with some relaxations in the built-in file that declares a definition.
func (s *Schema) relaxed(definition string, relaxations []relaxation) (*Schema, error) {
	build, _ := s.relaxedSchemas.LoadOrStore(fmt.Sprintf("%s %q", definition, relaxations), sync.OnceValues(func() (*Schema, error) {
		return compile(s.sources, s.options, func(file *ast.File, source Source) {
			declares := slices.Contains(declaredNames(file), definition)
			if !declares || source.Overlay && !source.Replaces {
				return
			}
			ast.Walk(file, nil, func(node ast.Node) {
				if mapping, ok := node.(*ast.StructLit); ok {
					for _, r := range relaxations {
						r.apply(mapping)
					}
				}
			})
		})
	}))
	return build.(func() (*Schema, error))()
}

func (r relaxation) apply(mapping *ast.StructLit) {
	for _, declaration := range mapping.Elts {
		field, ok := declaration.(*ast.Field)
		if !ok {
			continue
		}
		switch name, _, _ := ast.LabelName(field.Label); {
		case r.beside != "" && name == r.beside:
			mapping.Elts = append(mapping.Elts, &ast.Field{Label: ast.NewString(r.field), Constraint: token.OPTION, Value: ast.NewIdent("_")})
		case r.beside == "" && name == r.field && field.Constraint != token.ILLEGAL: // The keys of an enum have no "?" or "!".
			field.Constraint, field.Value = token.OPTION, ast.NewIdent("_")
		}
	}
}
