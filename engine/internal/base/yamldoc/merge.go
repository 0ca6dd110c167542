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
	position := make(map[string]int, len(under.Fields))
	for i, field := range under.Fields {
		position[field.Key.Text] = i
	}
	for _, field := range over.Fields {
		if i, shared := position[field.Key.Text]; shared {
			both.Fields[i] = Field{Key: field.Key, Value: Merge(under.Fields[i].Value, field.Value, onNull)}
		} else {
			both.Fields = append(both.Fields, field)
		}
	}
	both.Fields = slices.DeleteFunc(both.Fields, func(field Field) bool { return field.Value == nil })
	return &both
}
