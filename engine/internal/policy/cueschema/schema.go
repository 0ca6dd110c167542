// Package cueschema checks YAML against CUE definitions and explains each mistake once,
// at its place, in words that name no CUE.
package cueschema

import (
	"fmt"
	"slices"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/build"
	"cuelang.org/go/cue/cuecontext"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/parser"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// literals makes the CUE values of data.
var literals = sync.OnceValue(func() *cue.Context { return cuecontext.New() })

// Source is one file of the CUE package.
type Source struct {
	// Name is how errors refer to the file.
	Name string
	Data []byte
	// Overlay marks a file that a repository added or replaced.
	Overlay bool
}

// Schema is a compiled CUE package. It is safe for concurrent use.
type Schema struct {
	root    cue.Value
	texts   func() i18n.Catalog
	sources []Source
	// extended is set when an overlay may have put conditions inside a shape.
	extended bool
	// These cache by definition, and verdicts by document too.
	shapes, ignored, verdicts sync.Map
}

// Compile builds sources as one package, for a repository layout or, with "", the newest one.
// The catalog is asked for only when there is a mistake to explain.
func Compile(sources []Source, layout string, catalog func() i18n.Catalog) (*Schema, error) {
	if layout != "" {
		sources = append(slices.Clip(sources), Source{Name: "layout", Data: fmt.Appendf(nil, "package schema\nlayout: %q", layout)})
	}
	schema := &Schema{texts: catalog, sources: sources}
	instance := build.NewContext().NewInstance("", nil)
	for _, source := range sources {
		file, err := parser.ParseFile(source.Name, source.Data, parser.ParseComments)
		if err != nil {
			return nil, positioned(err, sources)
		}
		if file.PackageName() != "schema" {
			return nil, fmt.Errorf("%s:1:1: the file must start with \"package schema\"", source.Name)
		}
		if err := instance.AddSyntax(file); err != nil {
			return nil, positioned(err, sources)
		}
		schema.extended = schema.extended || source.Overlay
	}
	schema.root = cuecontext.New().BuildInstance(instance)
	if err := schema.root.Err(); err != nil {
		return nil, positioned(err, sources)
	}
	return schema, nil
}

// Definition returns a definition by name, such as "#Config".
func (s *Schema) Definition(name string) cue.Value {
	return s.root.LookupPath(cue.ParsePath(name))
}

// positioned words a CUE error for the policy's author, at a place in the overlay if it has one.
func positioned(err error, sources []Source) error {
	first := cueerrors.Errors(err)[0]
	place := overlayPlace(first, sources)
	if place == "" {
		place = first.Position().String()
	}
	return fmt.Errorf("%s: %s", place, cueerrors.String(first))
}

func overlayPlace(err cueerrors.Error, sources []Source) string {
	for _, position := range cueerrors.Positions(err) {
		for _, source := range sources {
			if source.Overlay && source.Name == position.Filename() {
				return position.String()
			}
		}
	}
	return ""
}
