// Package yamldoc reads YAML as upstream's PyYAML does, and keeps the position of every value.
package yamldoc

import (
	"math"
	"strconv"

	"gopkg.in/yaml.v3"
)

// Kind is the type that YAML 1.1 gives a value.
type Kind string

// The kinds of value.
const (
	Null   Kind = "null"
	Bool   Kind = "bool"
	Int    Kind = "int"
	Float  Kind = "float"
	String Kind = "string"
	Date   Kind = "date"
	List   Kind = "list"
	Map    Kind = "map"
)

// Node is a value and where it is written. An alias is the very Node that it names.
type Node struct {
	Kind         Kind
	Line, Column int
	// Text is a scalar's content, without quotes.
	Text  string
	Style yaml.Style
	// Scalar is a scalar's value: nil, bool, int64, float64 or string.
	Scalar any
	Items  []*Node
	// Fields are a mapping's entries after merges, each name once.
	Fields []Field
	// MergeKey is a mapping's "<<", if it has one.
	MergeKey *Node
}

// Field is one entry of a mapping.
type Field struct{ Key, Value *Node }

// Field returns the entry called name. Like Get, it is safe on a nil Node.
func (n *Node) Field(name string) (Field, bool) {
	if n != nil {
		for _, field := range n.Fields {
			if field.Key.Text == name {
				return field, true
			}
		}
	}
	return Field{}, false
}

// Get follows field names and list indexes, and returns nil where the path leads nowhere.
func (n *Node) Get(path ...string) *Node {
	for _, step := range path {
		n = n.step(step).Value
	}
	return n
}

func (n *Node) step(name string) Field {
	if n != nil && n.Kind == List {
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(n.Items) {
			return Field{Key: n.Items[i], Value: n.Items[i]}
		}
	}
	field, _ := n.Field(name)
	return field
}

// Locate returns the node to point at for path: a scalar itself, the key of a collection,
// or the nearest parent where the path leads nowhere.
func (f Field) Locate(path []string) *Node {
	for _, name := range path {
		next := f.Value.step(name)
		if next.Value == nil {
			return f.Key
		}
		f = next
	}
	if f.Value.Kind == Map || f.Value.Kind == List || (f.Value.Kind == Null && f.Value.Text == "") {
		return f.Key
	}
	return f.Value
}

// Str returns a scalar's text, or "" for nil, null and collections.
func (n *Node) Str() string {
	if n == nil || n.Kind == Null {
		return ""
	}
	return n.Text
}

// Elements returns a list's items, or none for nil and other kinds.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Entries returns a mapping's fields, or none for nil and other kinds.
func (n *Node) Entries() []Field {
	if n == nil {
		return nil
	}
	return n.Fields
}

// Size counts the values in a node, itself included.
func (n *Node) Size() int {
	size := 1
	for _, item := range n.Items {
		size += item.Size()
	}
	for _, field := range n.Fields {
		size += field.Value.Size()
	}
	return size
}

// Data returns the value as JSON would hold it.
func (n *Node) Data() any {
	switch {
	case n == nil:
		return nil
	case n.Kind == List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Data()
		}
		return items
	case n.Kind == Map:
		fields := make(map[string]any, len(n.Fields))
		for _, field := range n.Fields {
			fields[field.Key.Text] = field.Value.Data()
		}
		return fields
	}
	if number, ok := n.Scalar.(float64); ok && (math.IsInf(number, 0) || math.IsNaN(number)) {
		return n.Text
	}
	return n.Scalar
}
