package cueschema

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// SyntaxProblem explains a YAML error.
func SyntaxProblem(catalog i18n.Catalog, err *yamldoc.Error) report.Problem {
	values := i18n.Values{
		"detail": inert.Shorten(err.Detail, maxQuoted), "first": err.FirstLine,
		"depth": yamldoc.MaxDepth, "values": yamldoc.MaxAliasedValues, "items": yamldoc.MaxItems, "entries": yamldoc.MaxEntries,
	}
	return report.Problem{
		Line: err.Line, Column: err.Column,
		Message: catalog.Format("yaml."+err.Cause, values), Help: catalog.Format("yaml."+err.Cause+".help", values),
	}
}

// fail reports a problem after which the value at its path cannot be relied on.
func (w *walker) fail(problem report.Problem, id string, values i18n.Values) {
	w.invalid = append(w.invalid, problem.Path)
	w.add(problem, id, values)
}

func (w *walker) add(problem report.Problem, id string, values i18n.Values) {
	catalog := w.schema.texts()
	all := i18n.Values{"field": w.fieldName(problem.Path)}
	maps.Copy(all, values)
	if problem.Message.En == "" {
		problem.Message, problem.Help = catalog.Format(id, all), catalog.Format(id+".help", all)
	}
	at := w.root.Locate(problem.Path)
	if problem.UnknownField || id == "schema.snake-case" {
		last := len(problem.Path) - 1
		field, _ := w.root.Value.Get(problem.Path[:last]...).Field(problem.Path[last])
		at = field.Key
	}
	problem.Line, problem.Column = at.Line, at.Column
	// Through an alias, one mistake is reached by several paths.
	if !slices.ContainsFunc(w.result.Problems, func(p report.Problem) bool {
		return p.Line == problem.Line && p.Column == problem.Column && p.Message == problem.Message
	}) {
		w.result.Problems = append(w.result.Problems, problem)
	}
}

// fieldName names a place by its last field: "tp", or "conc-list[2]".
func (w *walker) fieldName(path []string) i18n.Text {
	var indexes string
	for _, step := range slices.Backward(path) {
		if !isIndex(step) {
			name := fmt.Sprintf("%q", inert.Shorten(step, maxQuoted)+indexes)
			return i18n.Text{En: name, Zh: name}
		}
		indexes = "[" + step + "]" + indexes
	}
	return w.schema.texts().Format("schema.whole", i18n.Values{"indexes": strings.TrimSpace(indexes)})
}
