package policy

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// IsTemplate tells whether a file is the template of a body or a comment.
func (f File) IsTemplate() bool { return path.Dir(f.Path) == "reports" && path.Ext(f.Path) == ".tmpl" }

// Templates returns the effective templates by name: "body" is reports/body.tmpl.
func (p *Policy) Templates() map[string]File {
	templates := map[string]File{}
	for _, file := range p.filesWhere(File.IsTemplate) {
		templates[strings.TrimSuffix(path.Base(file.Path), ".tmpl")] = file
	}
	return templates
}

// checkTemplates checks each of an overlay's templates against the data that #ReportData gives it.
func (p *Policy) checkTemplates() error {
	if !p.overlays(".tmpl") {
		return nil
	}
	// Go supplies the data, so an overlay's CUE cannot add to it.
	schema, err := Builtin().Schema("")
	if err != nil {
		return err
	}
	data, templates := typeOf(schema.Definition("#ReportData")).fields, p.Templates()
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(templates)) {
		check := templateCheck{file: templates[name], texts: p.Texts()}
		if dot, rendered := data[name]; !rendered {
			check.fail(0, "nothing renders a template called %q%s", name, choices(name, data))
		} else if check.file.Overlay {
			check.run(dot)
		}
		errs = append(errs, check.errs...)
	}
	return errors.Join(errs...)
}

// choices ends an error with the nearest name, or else with all of them.
func choices[T any](name string, known map[string]T) string {
	names := slices.Sorted(maps.Keys(known))
	if hint := suggest.Hint(name, names); hint != "" || len(names) == 0 {
		return hint
	}
	return "; the choices are " + strings.Join(names, ", ")
}

// valueType is the type of a value in a template. The zero value follows a mistake, and fits anywhere.
type valueType struct {
	kind   cue.Kind
	fields map[string]valueType
	item   *valueType
}

func typeOf(value cue.Value) valueType {
	t := valueType{kind: value.IncompleteKind(), fields: map[string]valueType{}}
	if t.kind == cue.ListKind {
		t.item = new(typeOf(value.LookupPath(cue.MakePath(cue.AnyIndex))))
	} else if fields, err := value.Fields(); err == nil {
		for fields.Next() {
			t.fields[fields.Selector().Unquoted()] = typeOf(fields.Value())
		}
	}
	return t
}
