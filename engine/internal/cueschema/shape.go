package cueschema

import (
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue"
)

// shape is what CUE says about one place in a document. CUE is asked each question once:
// real files repeat a few hundred distinct values thousands of times.
type shape struct {
	value cue.Value
	hints
	// mapping and element give nil where no mapping or list is accepted.
	mapping func() *mapping
	element func() *shape
	answers sync.Map
}

// hints come from a field's attributes, and hold for the elements of its list or map too.
type hints struct {
	// lax lists the types that upstream converts.
	lax []string
	// accepts names a text that describes the field.
	accepts string
}

type mapping struct {
	value           cue.Value
	names, required []string
	fields          map[string]*shape
	// others is the shape of fields with any other name, where a pattern gives one.
	others *shape
	// undecided is set when several kinds of mapping fit; only whole unification can judge it.
	undecided bool
	snakeCase bool
}

func (s *Schema) shape(definition string) *shape {
	found, ok := s.shapes.Load(definition)
	if !ok {
		found, _ = s.shapes.LoadOrStore(definition, newShape(s.Definition(definition), hints{}))
	}
	return found.(*shape)
}

func newShape(value cue.Value, hints hints) *shape {
	s := &shape{value: value, hints: hints}
	s.mapping = sync.OnceValue(s.readMapping)
	s.element = sync.OnceValue(s.readElement)
	return s
}

// narrow picks the struct or list out of a disjunction such as `#Router | null`.
func (s *shape) narrow(kind cue.Kind, open string) (cue.Value, bool) {
	switch own := s.value.IncompleteKind(); {
	case own == kind:
		return s.value, true
	case own&kind == 0:
		return cue.Value{}, false
	}
	return s.value.Unify(s.value.Context().CompileString(open)), true
}

func (s *shape) readMapping() *mapping {
	value, ok := s.narrow(cue.StructKind, "{...}")
	if !ok {
		return nil
	}
	m := &mapping{value: value, fields: map[string]*shape{}}
	fields, err := value.Fields(cue.Optional(true))
	if op, _ := value.Eval().Expr(); err != nil || op == cue.OrOp || s.value.IncompleteKind() == cue.TopKind {
		m.undecided = true
		return m
	}
	for fields.Next() {
		name := fields.Selector().Unquoted()
		m.names = append(m.names, name)
		m.fields[name] = newShape(fields.Value(), hintsOf(fields.Value()))
		if fields.Selector().ConstraintType() == cue.RequiredConstraint {
			m.required = append(m.required, name)
		}
	}
	if others := value.LookupPath(cue.MakePath(cue.AnyString)); others.Exists() {
		m.others = newShape(others, s.hints)
	}
	m.snakeCase = slices.ContainsFunc(value.Attributes(cue.DeclAttr), func(a cue.Attribute) bool {
		return a.Name() == "lax" && a.Contents() == "snake_case"
	})
	return m
}

func (s *shape) readElement() *shape {
	value, ok := s.narrow(cue.ListKind, "[...]")
	if !ok {
		return nil
	}
	element := value.LookupPath(cue.MakePath(cue.AnyIndex))
	if !element.Exists() {
		element = value.Context().CompileString("_")
	}
	return newShape(element, s.hints)
}

func hintsOf(field cue.Value) hints {
	var h hints
	for _, attribute := range field.Attributes(cue.FieldAttr) {
		switch attribute.Name() {
		case "lax":
			h.lax = strings.Split(attribute.Contents(), ",")
		case "accepts":
			h.accepts = attribute.Contents()
		}
	}
	return h
}

// field returns the shape of a field, or nil when the mapping has no such field.
func (m *mapping) field(name string) *shape {
	if field, ok := m.fields[name]; ok {
		return field
	}
	switch {
	case m.others != nil:
		return m.others
	case m.value.Allows(cue.Str(name)):
		return newShape(m.value.Context().CompileString("_"), hints{})
	}
	return nil
}

// admits asks CUE whether data fits. key stands for data, and is comparable.
func (s *shape) admits(key, data any) bool {
	answer, known := s.answers.Load(key)
	if !known {
		answer = s.value.Unify(s.value.Context().Encode(data)).Validate(cue.Concrete(true)) == nil
		s.answers.Store(key, answer)
	}
	return answer.(bool)
}
