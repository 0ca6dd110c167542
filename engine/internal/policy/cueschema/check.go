package cueschema

import (
	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// MaxValues bounds one config, changelog entry or runners.yaml, since CUE has no time limit.
// The largest real one has about 400.
const MaxValues = 20_000

// master is the definition of a file of configs by key.
const master = "#Master"

// Result is a checked document.
type Result struct {
	// Data is the document as upstream uses it: converted values replace written ones, and nulls
	// and rejected fields are left out. What a witness vouches for stays, unless its type is wrong.
	Data     any
	Problems []report.Problem
	// Objections are what the schema has against the document, whether a witness excused it or not.
	Objections []Objection
	// Unusable is the first problem that keeps rules from relying on Data, or nil.
	Unusable *report.Problem
}

// Usable tells whether rules can rely on Data.
func (r Result) Usable() bool { return r.Unusable == nil }

// Setting is what surrounds a document.
type Setting struct {
	// Witness excuses the objections that upstream is known not to share. It may be nil.
	Witness Witness
	// Facts are added to the input of the cross-field rules.
	Facts map[string]any
}

// checker holds the state of one check.
type checker struct {
	Setting
	schema     *Schema
	definition string
	root       yamldoc.Field
	// own is set for the policy's own formats. There null is a value, and text needs no quotes.
	own bool
	// data is the normalised document, with a gap for each value that rules must not read.
	data any
	// gaps holds the problem behind each gap, by pathKey.
	gaps     map[string]report.Problem
	gapPaths [][]string
	// written holds how top-level fields were written before they were converted.
	written map[string]string
	// restored holds the places, by pathKey, where only the overlay can still object.
	restored map[string]bool
	// builtinResult is what the schema without the overlay says, once that has been asked.
	builtinResult *Result
	reported      map[problemKey]bool
	result        Result
}

func (s *Schema) newChecker(definition string, root yamldoc.Field, setting Setting) *checker {
	return &checker{
		Setting: setting, schema: s, definition: definition, root: root,
		gaps: map[string]report.Problem{}, written: map[string]string{}, reported: map[problemKey]bool{},
	}
}

// Check judges one of upstream's documents by a definition such as "#Config", and by that
// definition's cross-field rules. Problems without a better place point at root's key.
func (s *Schema) Check(definition string, root yamldoc.Field, setting Setting) (Result, error) {
	c := s.newChecker(definition, root, setting)
	if c.checkShape(); c.result.Data == nil {
		return c.result, nil
	}
	err := c.checkRules()
	return c.result, err
}

// CheckShape is Check without the cross-field rules.
func (s *Schema) CheckShape(definition string, root *yamldoc.Node, setting Setting) Result {
	c := s.newChecker(definition, yamldoc.Field{Key: root, Value: root}, setting)
	c.checkShape()
	return c.result
}

// CheckRules applies only the cross-field rules of a name such as "#Selected", to usable data.
func (s *Schema) CheckRules(name string, root yamldoc.Field, data any, facts map[string]any) ([]report.Problem, error) {
	c := s.newChecker(name, root, Setting{Facts: facts})
	c.data = data
	err := c.checkRules()
	return c.result.Problems, err
}

// Conform judges one of the policy's own documents, and returns it as JSON with defaults filled in.
func (s *Schema) Conform(definition string, root *yamldoc.Node) ([]byte, []report.Problem) {
	c := s.newChecker(definition, yamldoc.Field{Key: root, Value: root}, Setting{})
	c.own = true
	unified := c.unify()
	if len(c.result.Problems) > 0 {
		return nil, c.result.Problems
	}
	encoded, err := unified.MarshalJSON()
	if err != nil {
		return nil, []report.Problem{{Line: root.Line, Column: root.Column, Message: i18n.Text{En: err.Error()}}}
	}
	return encoded, nil
}

// ConformField is Conform for one field of such a document. It does not say what is wrong.
func (s *Schema) ConformField(definition, name string, value *yamldoc.Node) (encoded []byte, fits bool) {
	field := s.Definition(definition).LookupPath(cue.MakePath(cue.Str(name).Optional()))
	if value == nil || !field.Exists() {
		return nil, false
	}
	c := s.newChecker(definition, yamldoc.Field{Key: value, Value: value}, Setting{})
	c.own = true
	unified := field.Unify(literals().Encode(c.normalise(value, []string{name})))
	if unified.Validate(cue.Concrete(true)) != nil || len(c.result.Problems) > 0 {
		return nil, false
	}
	encoded, err := unified.MarshalJSON()
	return encoded, err == nil
}

func (c *checker) checkShape() {
	if size := c.root.Value.Size(); size > MaxValues {
		problem := c.problem(nil, "schema.too-large", i18n.Values{"size": size, "limit": MaxValues})
		c.report(problem)
		c.markUnusable(problem)
		return
	}
	c.renameSnakeCase()
	c.unify()
	c.result.Data, _ = readable(c.data, false)
}

// unify has CUE judge the whole normalised document. Nothing else decides whether it fits.
func (c *checker) unify() cue.Value {
	c.data = c.normalise(c.root.Value, nil)
	unified, err := c.judge(c.schema, c.data)
	if err != nil {
		c.explain(err)
	}
	return unified
}

func (c *checker) judge(by *Schema, data any) (cue.Value, error) {
	unified := by.Definition(c.definition).Unify(literals().Encode(data))
	if key := c.root.Key.Text; c.definition == "#Config" && by.overlayDeclares(master) {
		// What an overlay says of a config by its key applies only within a master.
		unified = by.Definition(master).Unify(literals().Encode(map[string]any{key: data})).LookupPath(cue.MakePath(cue.Str(key)))
	}
	return unified, unified.Validate(cue.Concrete(true))
}

// markUnusable marks Data as unusable because of a problem.
func (c *checker) markUnusable(problem report.Problem) {
	if c.result.Unusable == nil {
		c.result.Unusable = &problem
	}
}
