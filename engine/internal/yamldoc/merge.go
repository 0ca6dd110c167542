package yamldoc

import "slices"

// Merge lays one value over another: mappings merge, and anything else replaces. Where a null
// meets a value, onNull says what is left of it; nil removes the field. No node is changed.
func Merge(under, over *Node, onNull func(under *Node) *Node) *Node {
	if over.Kind == Null {
		return onNull(under)
	}
	if under.Kind != Map || over.Kind != Map {
		return over
	}
	both := *over
	both.Fields = slices.Clone(under.Fields)
	for _, field := range over.Fields {
		i := slices.IndexFunc(both.Fields, func(f Field) bool { return f.Key.Text == field.Key.Text })
		if i < 0 {
			both.Fields = append(both.Fields, field)
		} else if value := Merge(both.Fields[i].Value, field.Value, onNull); value != nil {
			both.Fields[i] = Field{Key: field.Key, Value: value}
		} else {
			both.Fields = slices.Delete(both.Fields, i, i+1)
		}
	}
	return &both
}
