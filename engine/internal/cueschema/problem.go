package cueschema

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
)

// Problem is one mistake in a document.
type Problem struct {
	Path          []string
	Line, Column  int
	Message, Help report.Text
	// Unknown marks a field that the schema does not have.
	Unknown bool
	// Advisory marks something that upstream accepts and runs correctly.
	Advisory bool
	onKey    bool
}

// In words a problem in one of the policy's own files.
func (p Problem) In(file string) error {
	return fmt.Errorf("%s:%d:%d: %s; %s", file, p.Line, p.Column, p.Message.En, p.Help.En)
}

// SyntaxProblem explains a YAML error.
func SyntaxProblem(catalog texts.Catalog, err *yamldoc.Error) Problem {
	values := texts.Values{
		"detail": Shorten(err.Detail), "first": err.FirstLine,
		"depth": yamldoc.MaxDepth, "values": yamldoc.MaxAliasedValues, "items": yamldoc.MaxItems, "entries": yamldoc.MaxEntries,
	}
	return Problem{
		Line: err.Line, Column: err.Column,
		Message: catalog.Format("yaml."+err.Cause, values), Help: catalog.Format("yaml."+err.Cause+".help", values),
	}
}

// fail reports a problem after which the value at its path cannot be relied on.
func (w *walker) fail(problem Problem, id string, values texts.Values) {
	w.spoiled = append(w.spoiled, problem.Path)
	w.report(problem, id, values)
}

func (w *walker) report(problem Problem, id string, values texts.Values) {
	catalog := w.schema.texts()
	all := texts.Values{"field": w.fieldName(problem.Path)}
	maps.Copy(all, values)
	if problem.Message.En == "" {
		problem.Message, problem.Help = catalog.Format(id, all), catalog.Format(id+".help", all)
	}
	at := w.root.Locate(problem.Path)
	if problem.onKey {
		last := len(problem.Path) - 1
		field, _ := w.root.Value.Get(problem.Path[:last]...).Field(problem.Path[last])
		at = field.Key
	}
	problem.Line, problem.Column = at.Line, at.Column
	// Through an alias, one mistake is reached by several paths.
	if !slices.ContainsFunc(w.result.Problems, func(p Problem) bool {
		return p.Line == problem.Line && p.Column == problem.Column && p.Message == problem.Message
	}) {
		w.result.Problems = append(w.result.Problems, problem)
	}
}

// fieldName names a place by its last field: "tp", or "conc-list[2]".
func (w *walker) fieldName(path []string) report.Text {
	var indexes string
	for _, step := range slices.Backward(path) {
		if !isIndex(step) {
			name := fmt.Sprintf("%q", Shorten(step)+indexes)
			return report.Text{En: name, Zh: name}
		}
		indexes = "[" + step + "]" + indexes
	}
	return w.schema.texts().Format("schema.whole", texts.Values{"indexes": strings.TrimSpace(indexes)})
}
