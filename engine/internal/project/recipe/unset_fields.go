package recipe

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// server is one role of a variant: the engine that it runs, and where its arguments are.
type server struct {
	engine string
	// role is the path of the role's mapping, and arguments that of its arguments, which may not exist.
	role, arguments []string
}

// servers finds the roles of both recipe schemas: roles.ROLE.args, and backend.ENGINE_config.ROLE.
func servers(root *yamldoc.Node) []server {
	engineOf := func(node *yamldoc.Node) string {
		return cmp.Or(node.Get("engine").Str(), node.Get("engine", "type").Str())
	}
	var found []server
	for _, role := range root.Get("roles").Entries() {
		name := role.Key.Text
		found = append(found, server{cmp.Or(engineOf(role.Value), engineOf(root)), []string{"roles", name}, []string{"roles", name, "args"}})
	}
	for _, section := range root.Get("backend").Entries() {
		engine, isConfig := strings.CutSuffix(section.Key.Text, "_config")
		for _, role := range []string{"prefill", "decode", "aggregated"} {
			if at := []string{"backend", section.Key.Text, role}; isConfig && root.Get(at...) != nil {
				found = append(found, server{engine, at, at})
			}
		}
	}
	return found
}

// unsetFields finds the knobs that a variant's servers leave at the engine's default, and where each could
// be written. why is lackOverridden if another argument takes the place of one.
func (l *Loader) unsetFields(file *File, variant Variant) (knobs []Knob, why string) {
	for _, s := range servers(variant.Root) {
		set, arguments := l.fieldKnobs(file, variant.Root.Get(s.role...)), variant.Root.Get(s.arguments...)
		for _, name := range l.knobNames() {
			settings := l.describe(name)
			value, known := settings.Defaults[s.engine]
			if !known || slices.ContainsFunc(set, func(knob Knob) bool { return SameName(knob.Name, name) }) {
				continue
			}
			if slices.ContainsFunc(arguments.Entries(), func(f yamldoc.Field) bool { return hasName(settings.OverriddenBy, f.Key.Text) }) {
				why = lackOverridden
				continue
			}
			path := slices.Concat(s.arguments, strings.FieldsFunc(settings.Under, func(r rune) bool { return r == '.' }), []string{name})
			if knob, fits := placeField(file, layersOf(file, variant), s.role, path); fits {
				knob.File, knob.Line, knob.Name = file.Path, file.lineAt(knob.Start), name
				knob.Value, knob.Unset, knob.Whole = value, true, settings.Step != fractionStep
				knobs = append(knobs, knob)
			}
		}
	}
	return knobs, why
}

// layersOf returns the mappings of the file that make up a variant, the base first.
func layersOf(file *File, variant Variant) []*yamldoc.Node {
	root := file.Document.Root
	if variant.Name == "" {
		return []*yamldoc.Node{root}
	}
	block, _, _ := strings.Cut(variant.Name, "[")
	return []*yamldoc.Node{root.Get("base"), root.Get(block)}
}

// placeField finds where to write the field at path. It goes into the first layer that has the role,
// so that one line in the base serves every variant.
func placeField(file *File, layers []*yamldoc.Node, role, path []string) (Knob, bool) {
	// Any value on the path that is no mapping would hide a new field, so a null is replaced.
	for _, layer := range slices.Backward(layers) {
		if node, rest := deepest(layer, path); node != layer && node.Kind != yamldoc.Map {
			start, end, literal := yamldoc.Span(file.Text, node)
			return Knob{Start: start, End: end}, literal && node.Kind == yamldoc.Null && len(rest) == 0
		}
	}
	for _, layer := range layers {
		if layer.Get(role...) == nil {
			continue
		}
		if mapping, rest := deepest(layer, path); len(rest) > 0 {
			return placeFirstIn(file.Text, mapping, rest)
		}
	}
	return Knob{}, false
}

// deepest follows a path through mappings as far as it exists.
func deepest(node *yamldoc.Node, path []string) (last *yamldoc.Node, rest []string) {
	for len(path) > 0 && node.Kind == yamldoc.Map && node.Get(path[0]) != nil {
		node, path = node.Get(path[0]), path[1:]
	}
	return node, path
}

// placeFirstIn puts a field, nested under the rest of its path, before the other fields of a mapping.
func placeFirstIn(text []byte, mapping *yamldoc.Node, path []string) (Knob, bool) {
	field, closing := strings.Join(path, ": {")+": ", strings.Repeat("}", len(path)-1)
	first, _, _ := yamldoc.Span(text, mapping)
	if bytes.HasPrefix(text[first:], []byte("{")) {
		if len(mapping.Fields) > 0 || mapping.MergeKey != nil {
			closing += ", "
		}
		return Knob{Start: first + 1, End: first + 1, Before: field, After: closing}, true
	}
	start := lineStart(text, first)
	// Span steps over the quote of a quoted key.
	indent := strings.TrimRight(string(text[start:first]), `"'`)
	if start == 0 || strings.Trim(indent, " ") != "" {
		return Knob{}, false
	}
	// Comments above the first field stay with it.
	for above := lineStart(text, start-1); above > 0 && bytes.HasPrefix(bytes.TrimLeft(text[above:], " "), []byte("#")); above = lineStart(text, start-1) {
		start = above
	}
	ending := "\n"
	if bytes.HasSuffix(text[:start], []byte("\r\n")) {
		ending = "\r\n"
	}
	return Knob{Start: start, End: start, Before: indent + field, After: closing + ending}, true
}

func lineStart(text []byte, offset int) int { return bytes.LastIndexByte(text[:offset], '\n') + 1 }
