// Package cueschema checks YAML against CUE definitions and explains each mistake once,
// at its place, in words that name no CUE.
package cueschema

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/build"
	"cuelang.org/go/cue/cuecontext"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/token"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// literals makes the CUE values of data.
var literals = sync.OnceValue(func() *cue.Context { return cuecontext.New() })

// Source is one file of the CUE package.
type Source struct {
	// Name is how errors refer to the file.
	Name string
	Data []byte
	// Overlay marks a file that a repository added or replaced, and Replaces the latter.
	Overlay, Replaces bool
}

// Options connect a schema to the rest of its policy.
type Options struct {
	// Layout is the repository's layout, with its Traits. It is one of Layouts.
	Layout  string
	Traits  map[string]bool
	Layouts []string
	// Definitions, if given, are the only ones that will be asked for. Files that they do not need are left out.
	Definitions []string
	// Texts is asked only when there is a mistake to explain.
	Texts func() i18n.Catalog
	// Rules evaluates the cross-field rules of a definition such as "#Config".
	Rules func(definition string, input map[string]any) ([]Breach, error)
	// Builtin gives the same schema without the overlay. It is nil when there is no overlay.
	Builtin func() (*Schema, error)
}

// layoutSource fills in what schema/layout.cue and schema/layout_traits.cue leave to the engine.
func (o Options) layoutSource() Source {
	var names []string
	for _, name := range o.Layouts {
		names = append(names, literal.String.Quote(name))
	}
	text := fmt.Appendf(nil, "package schema\nlayout: %s\n#LayoutName: %s", literal.String.Quote(o.Layout), strings.Join(names, " | "))
	for _, trait := range slices.Sorted(maps.Keys(o.Traits)) {
		text = fmt.Appendf(text, "\nlayoutHas: %s: %t", literal.Label.Quote(trait), o.Traits[trait])
	}
	return Source{Name: "layout", Data: text}
}

// Schema is a compiled CUE package. It is safe for concurrent use.
type Schema struct {
	options Options
	root    cue.Value
	sources []Source
	// overlayFields holds the overlay's declarations by name, and overlayFiles its syntax.
	overlayFields map[string][]*ast.Field
	overlayFiles  []*ast.File
	// referenced holds the names that Options.Definitions and the compiled files refer to.
	referenced map[string]bool
	// These cache by what was asked for.
	definitions, shapes, relaxedSchemas sync.Map
}

// Compile builds sources as one package. A mistake in them is a report.Problem.
func Compile(sources []Source, options Options) (*Schema, error) {
	return compile(append(slices.Clip(sources), options.layoutSource()), options, func(*ast.File, Source) {})
}

// compile lets edit change each file's syntax first.
func compile(sources []Source, options Options, edit func(*ast.File, Source)) (*Schema, error) {
	files, referenced, err := parseNeeded(sources, options.Definitions)
	if err != nil {
		return nil, err
	}
	schema := &Schema{options: options, sources: sources, referenced: referenced, overlayFields: map[string][]*ast.Field{}}
	instance := build.NewContext().NewInstance("", nil)
	for i, file := range files {
		if file == nil {
			continue
		}
		source := sources[i]
		edit(file, source)
		if err := instance.AddSyntax(file); err != nil {
			return nil, positioned(err, sources)
		}
		if source.Overlay {
			schema.noteDeclarations(file)
		}
	}
	schema.root = cuecontext.New().BuildInstance(instance)
	if err := schema.root.Err(); err != nil {
		return nil, positioned(err, sources)
	}
	return schema, nil
}

func (s *Schema) noteDeclarations(file *ast.File) {
	s.overlayFiles = append(s.overlayFiles, file)
	ast.Walk(file, nil, func(node ast.Node) {
		if field, ok := node.(*ast.Field); ok {
			name, _, _ := ast.LabelName(field.Label)
			s.overlayFields[name] = append(s.overlayFields[name], field)
		}
	})
}

// overlayDeclares tells whether the overlay has a field or a definition of some name, at any depth.
func (s *Schema) overlayDeclares(name string) bool { return len(s.overlayFields[name]) > 0 }

// Definition returns a definition by name, such as "#Config".
func (s *Schema) Definition(name string) cue.Value {
	found, ok := s.definitions.Load(name)
	if !ok {
		found, _ = s.definitions.LoadOrStore(name, s.root.LookupPath(cue.ParsePath(name)))
	}
	return found.(cue.Value)
}

// CoversOverlay tells whether Options.Definitions lead to everything that the overlay declares.
func (s *Schema) CoversOverlay() bool {
	return !slices.ContainsFunc(s.overlayFiles, func(file *ast.File) bool {
		return slices.ContainsFunc(declaredNames(file), func(name string) bool { return !s.referenced[name] })
	})
}

// builtin returns the schema without the overlay, which is s itself if there is none.
func (s *Schema) builtin() *Schema {
	if s.options.Builtin != nil {
		if builtin, err := s.options.Builtin(); err == nil {
			return builtin
		}
	}
	return s
}

// positioned describes a CUE error for the policy's author, at a place in the overlay if it has one.
func positioned(err error, sources []Source) report.Problem {
	all := cueerrors.Errors(err)
	for _, one := range all {
		if at := overlayPosition(one, sources); at.IsValid() {
			return problemAt(at, i18n.Text{En: cueerrors.String(one)})
		}
	}
	return problemAt(all[0].Position(), i18n.Text{En: cueerrors.String(all[0])})
}

func problemAt(at token.Pos, message i18n.Text) report.Problem {
	return report.Problem{File: at.Filename(), Line: at.Line(), Column: at.Column(), Message: message}
}

func overlayPosition(err cueerrors.Error, sources []Source) token.Pos {
	for _, position := range cueerrors.Positions(err) {
		if slices.ContainsFunc(sources, func(source Source) bool { return source.Overlay && source.Name == position.Filename() }) {
			return position
		}
	}
	return token.NoPos
}
