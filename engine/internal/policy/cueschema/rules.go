package cueschema

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// breach is one element of a rule set's `broken`; schema/config_rules.cue describes it.
type breach struct {
	At []any `json:"at"`
	// Field is a name, or a path below At.
	Field    any         `json:"field"`
	Reads    []string    `json:"reads"`
	Values   i18n.Values `json:"values"`
	Advisory bool        `json:"advisory"`
	Message  string      `json:"message"`
	Help     string      `json:"help"`
}

// broken evaluates a rule set on some inputs.
func (s *Schema) broken(definition string, inputs map[string]any) (map[string][]breach, error) {
	rules := s.Definition(definition)
	var broken map[string][]breach
	if err := rules.Unify(literals().Encode(inputs)).LookupPath(cue.MakePath(cue.Str("broken"))).Decode(&broken); err != nil {
		return nil, fmt.Errorf("evaluating %s: %w", definition, positioned(err, s.sources))
	}
	return broken, nil
}

// brokenBy evaluates a rule set on a document, once for all documents that look alike to it.
func (s *Schema) brokenBy(definition string, data any, written map[string]string) (map[string][]breach, error) {
	census := census{}
	value := census.take(data, "", s.unread(definition))
	inputs := map[string]any{"value": value, "written": written, "census": census}
	key, err := json.Marshal([]any{definition, value, written})
	if err != nil {
		return nil, err
	}
	answer, _ := s.verdicts.LoadOrStore(string(key), sync.OnceValues(func() (map[string][]breach, error) { return s.broken(definition, inputs) }))
	return answer.(func() (map[string][]breach, error))()
}

// unread returns the fields that a rule set says it ignores. An overlay's rules may read any.
func (s *Schema) unread(definition string) []string {
	names, known := s.ignored.Load(definition)
	if !known {
		var listed []string
		if s.extended || s.Definition(definition+".unread").Decode(&listed) != nil {
			listed = nil
		}
		names, _ = s.ignored.LoadOrStore(definition, listed)
	}
	return names.([]string)
}

// census counts fields by the name of their parent, then by their own.
type census map[string]map[string]int

// take counts the fields of data, and returns a copy without the unread ones.
func (c census) take(data any, parent string, unread []string) any {
	switch data := data.(type) {
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = c.take(item, parent, unread)
		}
		return items
	case map[string]any:
		fields := make(map[string]any, len(data))
		if c[parent] == nil {
			c[parent] = map[string]int{}
		}
		for name, value := range data {
			if !slices.Contains(unread, name) {
				c[parent][name]++
				fields[name] = c.take(value, name, unread)
			}
		}
		return fields
	}
	return data
}

func (w *walker) reportBreaches(broken map[string][]breach) {
	for _, id := range slices.Sorted(maps.Keys(broken)) {
		for _, b := range broken[id] {
			w.reportBreach(id, b)
		}
	}
}

func (w *walker) reportBreach(id string, b breach) {
	scope := steps(b.At)
	path := slices.Concat(scope, steps(b.Field))
	if slices.ContainsFunc(w.invalid, func(invalid []string) bool { return within(path, invalid) || b.dependsOn(scope, invalid) }) {
		w.result.lacking = true
		return
	}
	problem := report.Problem{Path: path, Advisory: b.Advisory}
	if b.Message != "" {
		problem.Message, problem.Help = i18n.Text{En: b.Message}, i18n.Text{En: b.Help}
	}
	w.add(problem, "breach."+id, b.Values)
}

// dependsOn tells whether the rule read a invalid field: one in its scope, or in a mapping above it.
func (b breach) dependsOn(scope, invalid []string) bool {
	for len(invalid) > 0 && isIndex(invalid[len(invalid)-1]) {
		invalid = invalid[:len(invalid)-1]
	}
	last := len(invalid) - 1
	return last >= 0 && slices.Contains(b.Reads, invalid[last]) && (within(invalid, scope) || within(scope, invalid[:last]))
}

// steps reads a path that CUE gave as a list of names and indexes, or as one name.
func steps(path any) []string {
	switch path := path.(type) {
	case nil:
		return nil
	case []any:
		names := make([]string, len(path))
		for i, step := range path {
			names[i] = fmt.Sprint(step)
		}
		return names
	}
	return []string{fmt.Sprint(path)}
}
