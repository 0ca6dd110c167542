package cueschema

import (
	"cmp"
	"slices"

	"cuelang.org/go/cue"
)

// outlineDepth ends the descent into a definition that refers to itself.
const outlineDepth = 16

// Outline is the JSON Schema of a definition's fields and types, without its other constraints.
// That is all that OPA's type checker reads, in the forms that it understands.
type Outline struct {
	Type       string              `json:"type,omitempty"`
	Properties map[string]*Outline `json:"properties,omitempty"`
	Items      *Outline            `json:"items,omitempty"`
	// Values outlines the fields of a map whose keys are free. OPA reads neither this nor Enum.
	Values *Outline `json:"additionalProperties,omitempty"`
	Enum   []string `json:"enum,omitempty"`
}

// Outline returns the outline of a definition.
func (s *Schema) Outline(definition string) *Outline {
	return s.PartialOutline(definition, func(string) bool { return true })
}

// PartialOutline is quicker than Outline. It lists every field of a mapping, but describes only those that are wanted.
func (s *Schema) PartialOutline(definition string, wanted func(field string) bool) *Outline {
	return s.shape(definition).outline(outlineDepth, wanted)
}

func (s *shape) outline(depth int, wanted func(string) bool) *Outline {
	kind := s.kind &^ cue.NullKind
	switch {
	case depth == 0:
	case kind == cue.ListKind:
		return &Outline{Type: "array", Items: s.element().outline(depth-1, wanted)}
	case kind == cue.StructKind && !s.mapping().undecided() && s.mapping().others == nil:
		outline := &Outline{Type: "object", Properties: map[string]*Outline{}}
		for name, field := range s.mapping().fields {
			if outline.Properties[name] = (&Outline{}); wanted(name) {
				outline.Properties[name] = field.outline(depth-1, wanted)
			}
		}
		return outline
	case kind == cue.StructKind && !s.mapping().undecided() && len(s.mapping().fields) == 0:
		return &Outline{Values: s.mapping().others.outline(depth-1, wanted)}
	case kind != s.kind: // A typed null would make `x != null` a type error.
	case kind == cue.StringKind:
		return &Outline{Type: "string", Enum: s.enum()}
	case kind == cue.BoolKind:
		return &Outline{Type: "boolean"}
	case kind&^cue.NumberKind == 0 && kind != cue.BottomKind:
		return &Outline{Type: "number"}
	}
	return &Outline{}
}

// enum lists the strings that a place accepts, unless it accepts others too.
func (s *shape) enum() []string {
	const unlisted = "no enum has this"
	if d := describe(s.value); len(d.bounds) == 0 && !s.admits(unlisted) {
		return d.choices
	}
	return nil
}

// Field returns the outline of a field, or nil for one that is not known. A nil outline has none.
func (o *Outline) Field(name string) *Outline {
	if o == nil {
		return nil
	}
	return cmp.Or(o.Properties[name], o.Values)
}

// Add widens an outline by the fields and enum values of another form of the same definition.
func (o *Outline) Add(other *Outline) {
	if o.Type == "" && o.Values == nil {
		*o = *other
		return
	}
	for _, choice := range other.Enum {
		if o.Enum != nil && !slices.Contains(o.Enum, choice) {
			o.Enum = append(o.Enum, choice)
		}
	}
	if o.Items != nil && other.Items != nil {
		o.Items.Add(other.Items)
	}
	for name, field := range other.Properties {
		if own := o.Properties[name]; own != nil {
			own.Add(field)
		} else if o.Properties != nil {
			o.Properties[name] = field
		}
	}
}
