package cueschema

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Result is a checked document.
type Result struct {
	// Data is the document as upstream uses it: converted values replace written ones, and
	// nulls, unknown fields and unusable values are left out.
	Data     any
	Problems []report.Problem
	// converted holds how top-level fields were written before they were converted.
	converted map[string]string
	// lacking is set when a misspelt field stands for one that is needed.
	lacking bool
}

// Usable tells whether Data is whole: every problem is advisory, or an unknown field that it can do without.
func (r Result) Usable() bool {
	return !r.lacking && !slices.ContainsFunc(r.Problems, func(p report.Problem) bool { return !p.Advisory && !p.UnknownField })
}

func (r *Result) written(path []string, node *yamldoc.Node) {
	if len(path) != 1 {
		return
	}
	r.converted[path[0]] = node.Text
	if node.Kind == yamldoc.String {
		r.converted[path[0]] = strconv.Quote(node.Text)
	}
}

func (s *Schema) newWalker(root yamldoc.Field) *walker {
	return &walker{schema: s, root: root, result: Result{converted: map[string]string{}}}
}

// Check judges one of upstream's documents by a definition such as "#Config", and by the
// cross-field rules in "#ConfigRules". Problems without a better place point at root's key.
func (s *Schema) Check(definition string, root yamldoc.Field) (Result, error) {
	w := s.newWalker(root)
	data, ok := w.upstream(definition)
	if !ok {
		return w.result, nil
	}
	w.result.Data = data
	if s.extended && len(w.invalid) == 0 {
		w.unify(s.Definition(definition), data)
	}
	broken, err := s.brokenBy(definition+"Rules", data, w.result.converted)
	w.reportBreaches(broken)
	return w.result, err
}

// MaxValues bounds one config, changelog entry or runners.yaml, since CUE has no time limit.
// The largest real one has about 400.
const MaxValues = 5000

func (w *walker) upstream(definition string) (any, bool) {
	if size := w.root.Value.Size(); size > MaxValues {
		w.fail(report.Problem{}, "schema.too-large", i18n.Values{"size": size, "limit": MaxValues})
		return nil, false
	}
	return w.value(w.root.Value, w.schema.shape(definition), nil)
}

// Walk judges a document's shape alone, without the cross-field rules.
func (s *Schema) Walk(definition string, root *yamldoc.Node) Result {
	w := s.newWalker(yamldoc.Field{Key: root, Value: root})
	w.result.Data, _ = w.upstream(definition)
	return w.result
}

// CheckRules applies a set of cross-field rules to usable data. inputs fill its fields.
func (s *Schema) CheckRules(definition string, root yamldoc.Field, inputs map[string]any) ([]report.Problem, error) {
	w := s.newWalker(root)
	broken, err := s.broken(definition, inputs)
	w.reportBreaches(broken)
	return w.result.Problems, err
}

// Conform judges one of the policy's own documents, and returns it as JSON with defaults filled in.
func (s *Schema) Conform(definition string, root *yamldoc.Node) ([]byte, []report.Problem) {
	w := s.newWalker(yamldoc.Field{Key: root, Value: root})
	w.own = true
	data, _ := w.value(root, s.shape(definition), nil)
	if len(w.result.Problems) > 0 {
		return nil, w.result.Problems
	}
	encoded, _ := w.unify(s.Definition(definition), data).MarshalJSON()
	return encoded, w.result.Problems
}

// unify lets CUE judge the whole value, for conditions that no single field shows.
func (w *walker) unify(definition cue.Value, data any) cue.Value {
	unified := definition.Unify(literals().Encode(data))
	var reported [][]string
	for _, err := range cueerrors.Errors(unified.Validate(cue.Concrete(true))) {
		path := dataPath(err.Path())
		if slices.ContainsFunc(reported, func(earlier []string) bool { return within(path, earlier) }) {
			continue
		}
		reported = append(reported, path)
		id := "schema.condition"
		if w.root.Value.Get(path...) == nil {
			id = "schema.condition-missing"
		}
		place := overlayPlace(err, w.schema.sources)
		if positions := cueerrors.Positions(err); place == "" && len(positions) > 0 {
			place = positions[0].String()
		}
		w.fail(report.Problem{Path: path}, id, i18n.Values{"place": place})
	}
	return unified
}

// dataPath turns the selectors of a CUE error into field names.
func dataPath(selectors []string) []string {
	var path []string
	for _, selector := range selectors {
		if name, err := strconv.Unquote(selector); err == nil {
			path = append(path, name)
		} else if !strings.HasPrefix(selector, "#") {
			path = append(path, selector)
		}
	}
	return path
}

func within(path, ancestor []string) bool {
	return len(path) >= len(ancestor) && slices.Equal(path[:len(ancestor)], ancestor)
}
