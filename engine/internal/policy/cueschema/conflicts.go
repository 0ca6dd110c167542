package cueschema

import (
	"cmp"
	"errors"
	"slices"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// CheckDefinitions finds each pattern that does not compile, and each field that no value can satisfy, as when an
// overlay declares a built-in field again with another type. CUE leaves both unreported until data reaches them.
func (s *Schema) CheckDefinitions() error {
	definitions, err := s.root.Fields(cue.Definitions(true))
	if err != nil {
		return positioned(err, s.sources)
	}
	found := s.badPatterns()
	for definitions.Next() {
		found = append(found, s.conflicts(definitions.Value(), definitions.Selector().String(), outlineDepth, definitions.Value().Err() != nil)...)
	}
	// A definition that embeds or holds another repeats its conflicts.
	slices.SortStableFunc(found, func(a, b report.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	var errs []error
	for i, problem := range found {
		if !slices.ContainsFunc(found[:i], func(p report.Problem) bool { return p.File == problem.File && p.Line == problem.Line }) {
			errs = append(errs, problem)
		}
	}
	return errors.Join(errs...)
}

// conflicts looks at a value, and below it at the fields that the overlay declares.
// A conflict that is nested or beside a condition is Advisory, since the first release loaded such an overlay.
func (s *Schema) conflicts(value cue.Value, name string, depth int, advisory bool) []report.Problem {
	if err := value.Validate(); err != nil && value.IncompleteKind() == cue.BottomKind {
		return s.conflict(err, name, advisory)
	}
	if depth == 0 {
		return nil
	}
	var found []report.Problem
	for _, anyName := range []cue.Selector{cue.AnyIndex, cue.AnyString} {
		if element := value.LookupPath(cue.MakePath(anyName)); s.overlayDeclares(name) && element.Exists() {
			found = append(found, s.conflicts(element, name, depth-1, true)...)
		}
	}
	// Asking for definitions too makes CUE list the fields of a struct that has a condition.
	fields, err := value.Fields(cue.Optional(true), cue.Definitions(true))
	for err == nil && fields.Next() {
		if selector := fields.Selector(); selector.LabelType() == cue.StringLabel && s.overlayDeclares(selector.Unquoted()) {
			found = append(found, s.conflicts(fields.Value(), selector.Unquoted(), depth-1, advisory || depth < outlineDepth)...)
		}
	}
	return found
}

// conflict places an error at the overlay's declaration of name, if CUE names no place in the overlay.
// It is no mistake to forbid a field on purpose, with `name?: _|_`.
func (s *Schema) conflict(err error, name string, advisory bool) []report.Problem {
	problem := positioned(err, s.sources)
	placed := slices.ContainsFunc(s.sources, func(source Source) bool { return source.Overlay && source.Name == problem.File })
	for _, field := range s.overlayFields[name] {
		if forbids(field) {
			return nil
		}
		if !placed {
			problem = problemAt(field.Pos(), problem.Message)
		}
	}
	problem.Advisory = advisory
	problem.Help = s.options.Texts().Format("schema.conflict.help", i18n.Values{"name": name})
	return []report.Problem{problem}
}

func forbids(field *ast.Field) bool {
	_, bottom := field.Value.(*ast.BottomLit)
	return bottom || callsError(field)
}

// callsError tells whether a field is forbidden in the author's own words, with `name?: error("why")`.
func callsError(field *ast.Field) bool {
	call, ok := field.Value.(*ast.CallExpr)
	if !ok {
		return false
	}
	function, ok := call.Fun.(*ast.Ident)
	return ok && function.Name == "error"
}
