package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// schema is the part of a JSON Schema that the reference shows. CUE's generator resolves
// embeddings and disjunctions into it, and keeps the comments.
type schema struct {
	Description string
	Ref         string `json:"$ref"`
	Type        json.RawMessage
	Const       json.RawMessage
	Enum        []json.RawMessage
	AllOf       []*schema
	AnyOf       []*schema
	Items       *schema
	Properties  map[string]*schema
	Required    []string
	Values      *schema            `json:"additionalProperties"`
	Definitions map[string]*schema `json:"$defs"`

	Minimum, Maximum, ExclusiveMinimum, ExclusiveMaximum json.Number
}

// UnmarshalJSON reads the schemas true and false as saying nothing.
func (s *schema) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return nil
	}
	type plain schema
	return json.Unmarshal(data, (*plain)(s))
}

// definitions are named schemas, without their "#".
type definitions map[string]*schema

// add generates a CUE definition, with those that it uses.
func (p *page) add(known definitions, definition string) error {
	encoded, err := p.policy.JSONSchema("", definition)
	if err != nil {
		return err
	}
	root := &schema{}
	if err := json.Unmarshal(encoded, root); err != nil {
		return fmt.Errorf("%s: %w", definition, err)
	}
	maps.Copy(known, root.Definitions)
	known[strings.TrimPrefix(definition, "#")] = root
	return nil
}

// resolve follows a reference, and folds the parts of a conjunction into one schema.
func (d definitions) resolve(s *schema) schema {
	whole := *s
	parts := slices.Clone(s.AllOf)
	if s.Ref != "" {
		parts = append(parts, d[path.Base(s.Ref)])
	}
	for _, each := range parts {
		part := d.resolve(each)
		if whole.Type == nil || string(part.Type) == `"integer"` {
			whole.Type = part.Type
		}
		if whole.Const == nil {
			whole.Const = part.Const
		}
		if len(part.Properties) > 0 {
			properties := maps.Clone(part.Properties)
			maps.Copy(properties, whole.Properties)
			whole.Properties, whole.Ref = properties, cmp.Or(whole.Ref, part.Ref)
		}
		whole.Enum, whole.AnyOf = slices.Concat(whole.Enum, part.Enum), slices.Concat(whole.AnyOf, part.AnyOf)
		whole.Required = slices.Concat(whole.Required, part.Required)
		whole.Items, whole.Values = cmp.Or(whole.Items, part.Items), cmp.Or(whole.Values, part.Values)
		whole.Minimum, whole.ExclusiveMinimum = cmp.Or(whole.Minimum, part.Minimum), cmp.Or(whole.ExclusiveMinimum, part.ExclusiveMinimum)
		whole.Maximum, whole.ExclusiveMaximum = cmp.Or(whole.Maximum, part.Maximum), cmp.Or(whole.ExclusiveMaximum, part.ExclusiveMaximum)
	}
	return whole
}

// typeOf says in words what a schema takes. It tells use of each definition that it links to.
func (d definitions) typeOf(written *schema, use func(name string)) string {
	s := d.resolve(written)
	var alternatives []string
	for _, choice := range s.Enum {
		alternatives = append(alternatives, code(strings.Trim(string(choice), `"`)))
	}
	for _, alternative := range s.AnyOf {
		alternatives = append(alternatives, d.typeOf(alternative, use))
	}
	switch name := path.Base(s.Ref); {
	case s.Const != nil:
		return code(strings.Trim(string(s.Const), `"`))
	case s.Ref != "" && len(s.Properties) > 0:
		use(name)
		return fmt.Sprintf("[%s](#%s)", name, strings.ToLower(name))
	case len(s.Properties) > 0:
		return "object"
	case len(alternatives) > 0:
		return strings.Join(alternatives, ", ")
	case s.Items != nil:
		return "list of " + d.typeOf(s.Items, use)
	case s.Values != nil && d.typeOf(s.Values, use) != "anything":
		return "map to " + d.typeOf(s.Values, use)
	}
	words := []string{cmp.Or(strings.Trim(string(s.Type), `"`), "anything")}
	for i, bound := range []json.Number{s.Minimum, s.ExclusiveMinimum, s.Maximum, s.ExclusiveMaximum} {
		if bound != "" {
			words = append(words, []string{"≥", ">", "≤", "<"}[i], bound.String())
		}
	}
	return strings.Join(words, " ")
}

// fields writes a row for each field of an object, and of the unnamed objects within it.
func (p *page) fields(known definitions, prefix string, written *schema, use func(string)) {
	s := known.resolve(written)
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		field, label := s.Properties[name], prefix+name
		if !slices.Contains(s.Required, name) {
			label += "?"
		}
		p.row(code(label), known.typeOf(field, use), field.Description)
		inner := known.resolve(field)
		if element := cmp.Or(inner.Items, inner.Values); element != nil && len(inner.Properties) == 0 {
			inner, name = known.resolve(element), name+"[_]"
		}
		if inner.Ref == "" {
			p.fields(known, prefix+name+".", &inner, use)
		}
	}
}

// objects writes a table for each named definition, and for those that they use.
func (p *page) objects(known definitions, names []string) {
	use := func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for i := 0; i < len(names); i++ {
		about := strings.TrimPrefix(strings.Join(strings.Fields(known[names[i]].Description), " "), "#")
		p.table(strings.TrimSpace("### "+names[i]+"\n\n"+escape(about)), "Field", "Type", "Meaning")
		p.fields(known, "", known[names[i]], use)
	}
}

func (p *page) input() error {
	known := definitions{}
	var names []string
	p.table("## Input\n\nA field with `?` may be absent. In Rego, a rule that reads an absent field does not fire.", "Read by", "`input` is")
	for _, input := range inputs {
		name := strings.TrimPrefix(input[1], "#")
		p.row(input[0], fmt.Sprintf("[%s](#%s)", name, strings.ToLower(name)))
		names = append(names, name)
		if err := p.add(known, input[1]); err != nil {
			return err
		}
	}
	p.objects(known, names)
	return nil
}
