package cueschema

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue"
)

// shape is what a definition says about one place before it meets data. It guides conversions
// and supplies the words of a message. It gives no verdict, since it cannot see conditions.
type shape struct {
	value cue.Value
	// kind is BottomKind where a condition or a constraint such as list.MaxItems waits for data.
	kind cue.Kind
	hints
	alternatives func() []cue.Value
	// mapping and element give nil where no mapping or list is accepted.
	mapping func() *mapping
	element func() *shape
}

// hints come from a field's attributes, and hold for the elements of its list or map too.
type hints struct {
	// lax lists the types that upstream converts.
	lax []string
	// accepts names a text that describes the field.
	accepts string
}

type mapping struct {
	names, required []string
	fields          map[string]*shape
	// others is the shape of fields with any other name, where a pattern gives one.
	others *shape
	// alternatives is set when several kinds of mapping fit.
	alternatives bool
	// conditional is set when the fields cannot be listed without data.
	conditional bool
	snakeCase   bool
}

// undecided tells whether only data can say which fields there are.
func (m *mapping) undecided() bool { return m.alternatives || m.conditional }

func (s *Schema) shape(definition string) *shape {
	found, ok := s.shapes.Load(definition)
	if !ok {
		found, _ = s.shapes.LoadOrStore(definition, newShape(s.Definition(definition), hints{}))
	}
	return found.(*shape)
}

func newShape(value cue.Value, hints hints) *shape {
	s := &shape{value: value, kind: value.IncompleteKind(), hints: hints}
	s.alternatives = sync.OnceValue(s.readAlternatives)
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
	m := &mapping{fields: map[string]*shape{}}
	fields, err := value.Fields(cue.Optional(true))
	if err != nil || len(branches) > 1 {
		m.alternatives, m.conditional = len(branches) > 1, err != nil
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

// step returns the shape of a field or an element, or nil if none is known.
func (s *shape) step(name string) *shape {
	if s.kind&cue.ListKind != 0 && isIndex(name) {
		return s.element()
	}
	if m := s.mapping(); m != nil {
		return cmp.Or(m.fields[name], m.others)
	}
	return nil
}

// hasAlternatives tells whether several kinds of mapping fit a place.
func (s *Schema) hasAlternatives(definition string, path []string) bool {
	found := s.shape(definition)
	for i := 0; found != nil && i < len(path); i++ {
		found = found.step(path[i])
	}
	return found != nil && found.hasAlternatives()
}

func (s *shape) hasAlternatives() bool { return s.mapping() != nil && s.mapping().alternatives }

// shapeAt returns the shape of a place, or nil. Where an overlay's condition or alternatives hide it, the built-in one serves.
func (s *Schema) shapeAt(definition string, path []string) *shape {
	found := s.shape(definition)
	for i := 0; found != nil; i++ {
		switch hidden := found.kind == cue.BottomKind || (found.mapping() != nil && found.mapping().conditional); {
		case hidden && s.builtin() != s,
			found.hasAlternatives() && s.builtin() != s && s.builtin().shapeAt(definition, path[:i]) != nil:
			return s.builtin().shapeAt(definition, path)
		case hidden:
			return nil
		case i == len(path):
			return found
		}
		found = found.step(path[i])
	}
	return nil
}

func (c *checker) shapeAt(path []string) *shape { return c.schema.shapeAt(c.definition, path) }

// mappingAt returns the fields of a place; it has none if they are not known.
func (c *checker) mappingAt(path []string) *mapping {
	if s := c.shapeAt(path); s != nil && s.mapping() != nil {
		return s.mapping()
	}
	return &mapping{}
}

// admits asks CUE whether data fits, taken alone.
func (s *shape) admits(data any) bool {
	value := literals().Encode(data)
	return slices.ContainsFunc(s.alternatives(), func(branch cue.Value) bool {
		return branch.IncompleteKind()&value.Kind() != 0 && branch.Unify(value).Validate(cue.Concrete(true)) == nil
	})
}
