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

// problem puts the text id, and its help, at a path of the document.
func (c *checker) problem(path []string, id string, values i18n.Values) report.Problem {
	catalog := c.schema.options.Texts()
	return c.problemFrom(path, catalog.Format(id, nil), catalog.Format(id+".help", nil), values)
}

func (c *checker) problemFrom(path []string, message, help i18n.Text, values i18n.Values) report.Problem {
	all := i18n.Values{"field": c.fieldName(path)}
	maps.Copy(all, values)
	at := c.root.Locate(path)
	return report.Problem{Path: path, Line: at.Line, Column: at.Column, Message: i18n.Fill(message, all), Help: i18n.Fill(help, all)}
}

// keyProblem is problem for a mistake in a field's name.
func (c *checker) keyProblem(path []string, id string, values i18n.Values) report.Problem {
	problem := c.problem(path, id, values)
	parent, name := split(path)
	field, _ := c.root.Value.Get(parent...).Field(name)
	problem.Line, problem.Column = field.Key.Line, field.Key.Column
	return problem
}

type problemKey struct {
	line, column int
	message      string
}

// report adds a problem once, though through an alias several paths reach it.
func (c *checker) report(problem report.Problem) {
	if key := (problemKey{problem.Line, problem.Column, problem.Message.En}); !c.reported[key] {
		c.reported[key] = true
		c.result.Problems = append(c.result.Problems, problem)
	}
}

// fieldName names a place by its last field: "tp", or "conc-list[2]".
func (c *checker) fieldName(path []string) i18n.Text {
	var indexes string
	for _, step := range slices.Backward(path) {
		if !isIndex(step) {
			name := fmt.Sprintf("%q", inert.Shorten(step, maxQuoted)+indexes)
			return i18n.Text{En: name, Zh: name}
		}
		indexes = "[" + step + "]" + indexes
	}
	return c.schema.options.Texts().Format("schema.whole", i18n.Values{"indexes": strings.TrimSpace(indexes)})
}
