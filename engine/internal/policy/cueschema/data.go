package cueschema

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue"
)

// gap takes the place of a value that is missing or rejected.
type gap struct {
	// standIn is some value of the type that belongs there.
	standIn any
}

// standIn makes up a value of the type that a place takes. It differs from the usual defaults.
func standIn(s *shape) any {
	switch {
	case s == nil:
	case s.kind&cue.BoolKind != 0:
		return true
	case s.kind&cue.NumberKind != 0:
		return int64(1)
	case s.kind&cue.StructKind != 0:
		return map[string]any{}
	case s.kind&cue.ListKind != 0:
		return []any{standIn(s.element())}
	}
	return "?"
}

// readable copies data for rules: without null fields, and with each gap left out or filled.
func readable(data any, fill bool) (copied any, present bool) {
	switch data := data.(type) {
	case gap:
		if !fill {
			return nil, false
		}
		return data.standIn, true
	case []byte:
		return string(data), true
	case map[string]any:
		fields := make(map[string]any, len(data))
		for name, value := range data {
			if value, ok := readable(value, fill); ok && value != nil {
				fields[name] = value
			}
		}
		return fields, true
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			// A rejected row stays as an empty one, so that the others keep their indexes.
			hole, _ := item.(gap)
			_, isRow := hole.standIn.(map[string]any)
			if items[i], present = readable(item, fill || isRow); !present {
				return nil, false
			}
		}
		return items, true
	}
	return data, true
}

func clone(data any) any {
	switch data := data.(type) {
	case map[string]any:
		fields := make(map[string]any, len(data))
		for name, value := range data {
			fields[name] = clone(value)
		}
		return fields
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = clone(item)
		}
		return items
	}
	return data
}

// get returns the value at a path, or nil.
func get(data any, path []string) any {
	for _, step := range path {
		switch parent := data.(type) {
		case map[string]any:
			data = parent[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(parent) {
				return nil
			}
			data = parent[i]
		default:
			return nil
		}
	}
	return data
}

// set replaces the value at a path, or adds a field to a mapping that exists.
func set(data *any, path []string, value any) {
	if len(path) == 0 {
		*data = value
		return
	}
	above, name := split(path)
	switch parent := get(*data, above).(type) {
	case map[string]any:
		parent[name] = value
	case []any:
		if i, err := strconv.Atoi(name); err == nil && i < len(parent) {
			parent[i] = value
		}
	}
}

func remove(data any, path []string) {
	above, name := split(path)
	fields, _ := get(data, above).(map[string]any)
	delete(fields, name)
}

func kindOf(data any) cue.Kind {
	switch data.(type) {
	case nil:
		return cue.NullKind
	case bool:
		return cue.BoolKind
	case int64:
		return cue.IntKind
	case float64:
		return cue.FloatKind
	case string:
		return cue.StringKind
	case []any:
		return cue.ListKind
	case map[string]any:
		return cue.StructKind
	}
	return cue.BytesKind
}

func child(path []string, step string) []string { return append(slices.Clip(path), step) }

func split(path []string) (parent []string, name string) {
	if len(path) == 0 {
		return nil, ""
	}
	return path[:len(path)-1], path[len(path)-1]
}

func isIndex(step string) bool { return step != "" && strings.Trim(step, "0123456789") == "" }

func within(path, ancestor []string) bool {
	return len(path) >= len(ancestor) && slices.Equal(path[:len(ancestor)], ancestor)
}

func pathKey(path []string) string { return strconv.Itoa(len(path)) + strings.Join(path, "\x00") }

// covering returns what a map by pathKey holds for a path, or else for a path above it.
func covering[T any](byPath map[string]T, path []string) (value T, found bool) {
	for end := len(path); end >= 0 && !found; end-- {
		value, found = byPath[pathKey(path[:end])]
	}
	return value, found
}

// markAncestors adds the paths above a path to a set.
func markAncestors(marked map[string]bool, path []string) {
	for end := range len(path) {
		marked[pathKey(path[:end])] = true
	}
}
