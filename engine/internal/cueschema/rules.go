package cueschema

import (
	"fmt"
	"maps"
	"slices"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
)

// breach is one element of a rule set's `broken`; schema/config_rules.cue describes it.
type breach struct {
	At []any `json:"at"`
	// Field is a name, or a path below At.
	Field    any          `json:"field"`
	Reads    []string     `json:"reads"`
	Values   texts.Values `json:"values"`
	Advisory bool         `json:"advisory"`
	Message  string       `json:"message"`
	Help     string       `json:"help"`
}

func (w *walker) applyRules(definition string, inputs map[string]any) error {
	rules := w.schema.Definition(definition)
	found := rules.Unify(rules.Context().Encode(inputs)).LookupPath(cue.MakePath(cue.Str("broken")))
	var broken map[string][]breach
	if err := found.Decode(&broken); err != nil {
		return w.schema.ruleError(definition, err)
	}
	for _, id := range slices.Sorted(maps.Keys(broken)) {
		for _, b := range broken[id] {
			w.reportBreach(id, b)
		}
	}
	return nil
}

func (w *walker) reportBreach(id string, b breach) {
	scope := steps(b.At)
	path := slices.Concat(scope, steps(b.Field))
	if slices.ContainsFunc(w.spoiled, func(spoiled []string) bool { return within(path, spoiled) || b.dependsOn(scope, spoiled) }) {
		return
	}
	problem := Problem{Path: path, Advisory: b.Advisory}
	if b.Message != "" {
		problem.Message, problem.Help = report.Text{En: b.Message}, report.Text{En: b.Help}
	}
	w.report(problem, "breach."+id, b.Values)
}

// dependsOn tells whether the rule read a spoiled field: one in its scope, or in a mapping above it.
func (b breach) dependsOn(scope, spoiled []string) bool {
	for len(spoiled) > 0 && isIndex(spoiled[len(spoiled)-1]) {
		spoiled = spoiled[:len(spoiled)-1]
	}
	last := len(spoiled) - 1
	return last >= 0 && slices.Contains(b.Reads, spoiled[last]) && (within(spoiled, scope) || within(scope, spoiled[:last]))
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
