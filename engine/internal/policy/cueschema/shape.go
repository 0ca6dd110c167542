package cueschema

import (
	"fmt"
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
	alternatives func() []cue.Value
	// mapping and element give nil where no mapping or list is accepted.
	mapping func() *mapping
	element func() *shape
	// anyString is set where CUE puts no condition on a string.
	anyString func() bool
	answers   sync.Map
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
	s.alternatives = sync.OnceValue(s.readAlternatives)
	s.anyString = sync.OnceValue(func() bool { return fmt.Sprint(value) == "string" })
	s.mapping = sync.OnceValue(s.readMapping)
	s.element = sync.OnceValue(s.readElement)
	return s
}

// readAlternatives takes a disjunction such as `#Router | null` apart, so that each
// kind of value is judged by its own branch.
func (s *shape) readAlternatives() []cue.Value {
	if op, alternatives := s.value.Eval().Expr(); op == cue.OrOp {
		return alternatives
	}
	return []cue.Value{s.value}
}

func (s *shape) branches(kind cue.Kind) []cue.Value {
	return slices.DeleteFunc(slices.Clone(s.alternatives()), func(branch cue.Value) bool { return branch.IncompleteKind()&kind == 0 })
}

func (s *shape) readMapping() *mapping {
	branches := s.branches(cue.StructKind)
	if len(branches) == 0 {
		return nil
	}
	value := branches[0]
	m := &mapping{value: value, fields: map[string]*shape{}}
	fields, err := value.Fields(cue.Optional(true))
	if err != nil || len(branches) > 1 {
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
	branches := s.branches(cue.ListKind)
	if len(branches) == 0 {
		return nil
	}
	element := branches[0].LookupPath(cue.MakePath(cue.AnyIndex))
	if !element.Exists() || len(branches) > 1 {
		element = literals().CompileString("_")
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
		return newShape(literals().CompileString("_"), hints{})
	}
	return nil
}

func (s *shape) admitsEmptyList() bool { return s.admits([0]any{}, []any{}) }

// admits asks CUE whether data fits. key stands for data, and is comparable.
func (s *shape) admits(key, data any) bool {
	answer, known := s.answers.Load(key)
	if !known {
		value := literals().Encode(data)
		answer = slices.ContainsFunc(s.alternatives(), func(branch cue.Value) bool {
			return branch.IncompleteKind()&value.Kind() != 0 && branch.Unify(value).Validate(cue.Concrete(true)) == nil
		})
		s.answers.Store(key, answer)
	}
	return answer.(bool)
}
