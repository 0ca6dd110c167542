package cueschema

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// walker goes through a document beside its shape. CUE stops at a struct's first error and hides
// missing fields behind other errors; asking it about one value at a time finds every mistake.
type walker struct {
	schema *Schema
	root   yamldoc.Field
	result Result
	// invalid lists the paths that have a finding, whose values rules must not rely on.
	invalid [][]string
	// own is set for the policy's own formats. There null is a value, and text needs no quotes.
	own bool
}

// value returns node's data as upstream would use it, and whether it is usable.
func (w *walker) value(node *yamldoc.Node, s *shape, path []string) (any, bool) {
	// A constraint such as list.MinItems has no kind until it meets data; whole unification judges it.
	if s.value.IncompleteKind() == cue.BottomKind {
		return node.Data(), true
	}
	switch node.Kind {
	case yamldoc.Map:
		if m := s.mapping(); m != nil {
			return w.mapping(node, m, path), true
		}
	case yamldoc.List:
		if element := s.element(); element != nil {
			return w.list(node, s, element, path)
		}
	default:
		if data, ok := w.scalar(node, s, path); ok {
			return data, true
		}
	}
	w.wrongValue(node, s, path)
	return nil, false
}

func (w *walker) scalar(node *yamldoc.Node, s *shape, path []string) (any, bool) {
	data := node.Data()
	if node.Kind == yamldoc.String && s.anyString() {
		return data, true
	}
	// Upstream gets a date object where it wants a string.
	if (node.Kind != yamldoc.Date || w.own) && s.admits(data, data) {
		return data, true
	}
	if w.own && node.Kind != yamldoc.Null && s.admits(node.Text, node.Text) {
		return node.Text, true
	}
	for _, converted := range conversions(node, s.lax) {
		if s.admits(converted, converted) {
			w.result.written(path, node)
			w.add(report.Problem{Path: path, Advisory: true}, "schema.converted", i18n.Values{"found": w.found(node), "value": converted})
			return converted, true
		}
	}
	return nil, false
}

func (w *walker) list(node *yamldoc.Node, s, element *shape, path []string) (any, bool) {
	items := make([]any, len(node.Items))
	usable, nested := true, element.mapping() != nil
	for i, item := range node.Items {
		var ok bool
		if items[i], ok = w.value(item, element, child(path, strconv.Itoa(i))); !ok && nested {
			// The other elements keep their indexes.
			items[i], ok = map[string]any{}, true
		}
		usable = usable && ok
	}
	if !usable {
		w.invalid = append(w.invalid, path)
		return nil, false
	}
	if len(items) == 0 && !s.admitsEmptyList() {
		w.wrongValue(node, s, path)
		return nil, false
	}
	return items, true
}

func (w *walker) mapping(node *yamldoc.Node, m *mapping, path []string) any {
	if m.undecided {
		return node.Data()
	}
	data := make(map[string]any, len(node.Fields))
	var accountedFor []string
	for _, field := range node.Fields {
		name, place := field.Key.Text, child(path, field.Key.Text)
		s := m.field(name)
		if kebab := strings.ReplaceAll(name, "_", "-"); s == nil && m.snakeCase && m.fields[kebab] != nil && node.Get(kebab) == nil {
			w.add(report.Problem{Path: place, Advisory: true}, "schema.snake-case", i18n.Values{"nearest": kebab})
			name, s = kebab, m.fields[kebab]
		}
		if s == nil {
			accountedFor = append(accountedFor, w.unknownField(node, m, place))
			continue
		}
		accountedFor = append(accountedFor, name)
		if value, ok := w.value(field.Value, s, place); ok && (value != nil || w.own) {
			data[name] = value
		}
	}
	for _, name := range m.required {
		if !slices.Contains(accountedFor, name) {
			w.fail(report.Problem{Path: child(path, name)}, "schema.missing", i18n.Values{"accepted": w.accepted(m.fields[name])})
		}
	}
	return data
}

// unknownField reports a field that the mapping does not have, and returns the one it seems to
// mean. That one is then neither missing nor absent to a rule: one typo gives one finding.
func (w *walker) unknownField(node *yamldoc.Node, m *mapping, path []string) string {
	name, parent := path[len(path)-1], path[:len(path)-1]
	// Settings are merged over their defaults first, so there the field that was meant is never absent.
	// That guess is too wild for a name of two letters, such as a language.
	merged := w.own && len(name) > 2
	absent := slices.DeleteFunc(slices.Clone(m.names), func(name string) bool { return !merged && node.Get(name) != nil })
	problem := report.Problem{Path: path, UnknownField: true}
	// In a flow mapping, "tp:4" is a name without a value.
	name, _, unspaced := strings.Cut(name, ":")
	nearest := suggest.Nearest(name, absent)
	if nearest == "" {
		w.fail(problem, "schema.unknown", i18n.Values{"names": m.names})
		return ""
	}
	w.invalid = append(w.invalid, child(parent, nearest))
	w.result.lacking = w.result.lacking || slices.Contains(m.required, nearest)
	id := "schema.misspelt"
	if unspaced {
		id = "schema.no-space"
	}
	w.fail(problem, id, i18n.Values{"nearest": nearest})
	return nearest
}

func (w *walker) wrongValue(node *yamldoc.Node, s *shape, path []string) {
	values := i18n.Values{"found": w.found(node), "accepted": w.accepted(s), "text": node.Text}
	id := "schema.value"
	if nearest := suggest.Nearest(node.Text, describe(s.value).choices); nearest != "" {
		id, values["nearest"] = "schema.misspelt-value", nearest
	} else if node.Text != "" && node.Kind != yamldoc.String && s.admits(node.Text, node.Text) {
		id = "schema.unquoted"
	} else if len(node.Fields) == 1 && len(path) > 0 && isIndex(path[len(path)-1]) && s.admits("a: b", "a: b") {
		id = "schema.unquoted-colon"
	}
	w.fail(report.Problem{Path: path}, id, values)
}

func child(path []string, step string) []string {
	return append(slices.Clip(path), step)
}

func isIndex(step string) bool {
	return step != "" && strings.Trim(step, "0123456789") == ""
}
