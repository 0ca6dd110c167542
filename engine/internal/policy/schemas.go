package policy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/encoding/jsonschema"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

const breachesQuery = "data.klaud.crossfield.breaches"

// Schema returns the effective CUE for a layout, or with "" for the newest. Only the definitions of upstream's
// files depend on the layout. Naming the definitions that will be used spares the compilation of the others.
func (p *Policy) Schema(name string, definitions ...string) (*cueschema.Schema, error) {
	layout := p.layoutNamed(name)
	return cached(&p.schemas, layout.Name+" "+strings.Join(definitions, " "), func() (*cueschema.Schema, error) {
		options := cueschema.Options{
			Layout: layout.Name, Traits: p.traitsOf(layout), Layouts: p.layoutNames(), Definitions: definitions, Texts: p.catalog, Rules: p.breaches,
		}
		if p.overlays(".cue") || p.HasOverlayRego() {
			options.Builtin = func() (*cueschema.Schema, error) { return Builtin().Schema(layout.Name, definitions...) }
		}
		return cueschema.Compile(cueSources(p.files), options)
	})
}

// ProjectSchema returns the CUE that judges upstream's files in a layout.
func (p *Policy) ProjectSchema(layout string) (*cueschema.Schema, error) {
	return p.Schema(layout, cueschema.ProjectDefinitions...)
}

// PrepareSchema compiles what judging a config will need, so that it can overlap with other work.
// Any error comes up again when a config is judged.
func (p *Policy) PrepareSchema(layout string) {
	_, _ = p.ProjectSchema(layout)
	p.PrepareQuery(breachesQuery)
}

// overlaysOwnFormats tells whether the overlay's CUE may be about more than upstream's files.
func (p *Policy) overlaysOwnFormats() bool {
	if !p.overlays(".cue") {
		return false
	}
	schema, err := p.ProjectSchema("")
	return err != nil || !schema.CoversOverlay() || slices.ContainsFunc(cueSources(p.files), func(source cueschema.Source) bool { return source.Replaces })
}

// breaches evaluates the cross-field rules of a definition, which are in policy/crossfield/.
func (p *Policy) breaches(definition string, input map[string]any) ([]cueschema.Breach, error) {
	input["definition"] = definition
	value, err := ast.InterfaceToValue(input)
	if err != nil {
		return nil, err
	}
	var breaches []cueschema.Breach
	err = p.Eval(context.Background(), breachesQuery, value, &breaches)
	return breaches, err
}

func (f File) isCUE() bool { return path.Ext(f.Path) == ".cue" }

func cueSources(files []File) []cueschema.Source {
	var sources []cueschema.Source
	for _, file := range files {
		if file.isCUE() {
			_, builtin := builtinAt(file.Path)
			sources = append(sources, cueschema.Source{Name: file.Name, Data: file.Data, Overlay: file.Overlay, Replaces: file.Overlay && builtin})
		}
	}
	return sources
}

func (p *Policy) checkSchemas() error {
	if !p.overlays(".cue") {
		return nil
	}
	if err := cueschema.CheckOverlay(cueSources(BuiltinFiles()), cueSources(p.files), p.layoutNames()); err != nil {
		return err
	}
	definitions := cueschema.ProjectDefinitions
	if p.overlaysOwnFormats() {
		definitions = nil
	}
	for _, layout := range p.layoutsToCheck() {
		schema, err := p.Schema(layout, definitions...)
		if err == nil {
			err = schema.CheckDefinitions()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// layoutsToCheck lists the newest layout, and the others if the overlay's CUE can tell them apart.
func (p *Policy) layoutsToCheck() []string {
	if slices.ContainsFunc(cueSources(p.files), func(source cueschema.Source) bool {
		return source.Overlay && bytes.Contains(source.Data, []byte("layout"))
	}) {
		return p.layoutNames()
	}
	return p.layoutNames()[:1]
}

// Decode reads the YAML or JSON file called name into out, once it fits a CUE definition such as
// "#Scenario". Each mistake is one line of the error, which starts with its file and line.
func (p *Policy) Decode(definition, name string, src []byte, out any) error {
	src, _, err := textfile.Decode(src)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	root, err := parse(name, src)
	if err != nil {
		return err
	}
	schema, err := p.Schema("", definition)
	if err != nil {
		return err
	}
	encoded, problems := schema.Conform(definition, root)
	var errs []error
	for _, problem := range problems {
		errs = append(errs, problem.In(name))
	}
	if len(errs) > 0 {
		return errors.Join(errs...)
	}
	if err := json.Unmarshal(encoded, out); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// JSONSchema renders a CUE definition as a JSON Schema.
func (p *Policy) JSONSchema(layout, definition string) ([]byte, error) {
	schema, err := p.Schema(layout)
	if err != nil {
		return nil, err
	}
	value := schema.Definition(definition)
	expr, err := jsonschema.Generate(value, nil)
	if err != nil {
		return nil, fmt.Errorf("%s as JSON Schema: %w", definition, err)
	}
	encoded, err := cuecontext.New().BuildExpr(expr).MarshalJSON()
	// The generator takes {...}, which is any mapping, for the empty one.
	return bytes.ReplaceAll(encoded, []byte(`"const":{}`), []byte(`"type":"object"`)), err
}
