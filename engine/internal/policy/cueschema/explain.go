package cueschema

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// plainWord matches text that reads the same in every style of YAML.
var plainWord = regexp.MustCompile(`^[\w./-]+$`)

var anything = sync.OnceValue(func() cue.Value { return literals().CompileString("_") })

// failure is one of CUE's errors, at a path of the document.
type failure struct {
	path []string
	err  cueerrors.Error
}

// explainer turns CUE's errors into problems. One error hides others from CUE, so it takes
// what it has explained out of the document and asks again, until CUE has nothing new to say.
type explainer struct {
	*checker
	// rest is the document with `_` for each explained value, and without explained unknown fields.
	rest any
	// explained holds the paths that have had their turn, and aboveError those above an error.
	explained, aboveError map[string]bool
	// excused holds the places that the overlay has yet to judge, and aboveExcused the paths above them.
	excused      []excusedPlace
	aboveExcused map[string]bool
}

func (c *checker) explain(err error) {
	written := clone(c.data)
	e := explainer{checker: c, rest: clone(written), explained: map[string]bool{}, aboveError: map[string]bool{}, aboveExcused: map[string]bool{}}
	e.explainAll(c.schema, err)
	if len(e.excused) > 0 {
		// If the schema cannot be relaxed, the drift stands as an error.
		relaxed, _ := e.restoreExcused(written)
		relaxed = cmp.Or(relaxed, c.schema)
		_, err := c.judge(relaxed, e.rest)
		e.explainAll(relaxed, err)
		c.restored = nil
	}
	slices.SortStableFunc(c.result.Problems, func(a, b report.Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

func (e *explainer) explainAll(by *Schema, err error) {
	for round, failures := 1, e.next(err); len(failures) > 0; round, failures = round+1, e.next(err) {
		for _, f := range failures {
			e.explainFailure(f)
		}
		if round > roundsBeforeOtherRows {
			e.explainAlike(failures[0], e.root.Value, nil)
		}
		_, err = e.judge(by, e.rest)
	}
}

// roundsBeforeOtherRows is how many rounds pass before a mistake is looked for in other rows too.
const roundsBeforeOtherRows = 4

// explainAlike explains a mistake wherever other items of a list repeat it. Inside a list that may be
// null, CUE gives one error at a time, and a round for each of 800 rows would take minutes.
func (e *explainer) explainAlike(f failure, node *yamldoc.Node, path []string) {
	switch original := e.root.Value.Get(f.path...); {
	case node == nil || original == nil:
	case len(path) == len(f.path):
		s := e.shapeAt(path)
		if value := get(e.rest, path); e.isUnknownField(f) || (s != nil && len(node.Fields)+len(node.Items) == 0 && !s.admits(value)) {
			e.explainFailure(failure{path: path, err: f.err})
		}
	case node.Kind == yamldoc.List:
		for i, item := range node.Items {
			if _, done := covering(e.explained, child(path, strconv.Itoa(i))); !done {
				e.explainAlike(f, item, child(path, strconv.Itoa(i)))
			}
		}
	default:
		if next := child(path, f.path[len(path)]); !e.explained[pathKey(next)] {
			e.explainAlike(f, node.Get(f.path[len(path)]), next)
		}
	}
}

// next picks the errors to explain now. Any mistake fails all the alternatives that an overlay gives
// a mapping, so there the mistakes that the built-in schema can name come first.
func (e *explainer) next(err error) []failure {
	failures := e.innermost(e.failures(e.schema, err))
	for _, outer := range failures {
		if e.restored != nil || !e.schema.hasAlternatives(e.definition, outer.path) {
			continue
		}
		builtin := e.schema.builtin()
		_, err := e.judge(builtin, e.asBuiltin(e.rest, nil))
		inner := slices.DeleteFunc(e.failures(builtin, err), func(f failure) bool { return !within(f.path, outer.path) })
		if inner = e.innermost(inner); len(inner) > 0 {
			return inner
		}
	}
	return failures
}

// asBuiltin copies data without the fields that the overlay adds, and with a built-in enum value for each that it adds.
func (e *explainer) asBuiltin(data any, path []string) any {
	builtin := func(path []string) *shape { return e.schema.builtin().shapeAt(e.definition, path) }
	switch data := data.(type) {
	case map[string]any:
		fields := map[string]any{}
		for name, value := range data {
			if !e.schema.overlayDeclares(name) || builtin(child(path, name)) != nil {
				fields[name] = e.asBuiltin(value, child(path, name))
			}
		}
		return fields
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = e.asBuiltin(item, child(path, strconv.Itoa(i)))
		}
		return items
	case string:
		if s := builtin(path); e.schema.overlayDeclares(data) && s != nil && len(s.enum()) > 0 {
			return s.enum()[0]
		}
	}
	return data
}

// failures lists those of a schema's errors that are not yet explained.
func (e *explainer) failures(by *Schema, err error) []failure {
	var fresh []failure
	for _, one := range cueerrors.Errors(err) {
		f := failure{path: e.dataPath(by, one.Path()), err: one}
		_, done := covering(e.explained, f.path)
		if !done && by.hasAlternatives(e.definition, f.path) { // The error may be about an explained value further in.
			_, done = covering(e.explained, e.dataPath(by.builtin(), one.Path()))
		}
		// A value that was taken out leaves the conditions around it incomplete.
		if key := pathKey(f.path); !done && (!e.aboveError[key] && !e.aboveExcused[key] || !cue.IsIncomplete(one)) {
			fresh = append(fresh, f)
		}
	}
	return fresh
}

// innermost leaves out the failures around others, since an error also fails the values around it.
// Missing fields come last, since a misspelt name may account for them.
func (e *explainer) innermost(fresh []failure) []failure {
	outer := map[string]bool{}
	for _, f := range fresh {
		markAncestors(outer, f.path)
	}
	fresh = slices.DeleteFunc(fresh, func(f failure) bool { return outer[pathKey(f.path)] })
	if written := slices.DeleteFunc(slices.Clone(fresh), func(f failure) bool { return e.root.Value.Get(f.path...) == nil }); len(written) > 0 {
		return written
	}
	return fresh
}

// dataPath turns the selectors of a CUE error into a path of the document. It ends at a mapping
// with several alternatives, where CUE's errors describe every alternative and not the mistake.
func (e *explainer) dataPath(by *Schema, selectors []string) []string {
	if len(selectors) > 1 && selectors[0] == master {
		selectors = selectors[2:]
	}
	var path []string
	for i, selector := range selectors {
		switch name, err := strconv.Unquote(selector); {
		case i == 0 && selector == e.definition:
		case e.mappingAt(path).undecided(), by.hasAlternatives(e.definition, path), e.root.Value.Get(path...) == nil,
			strings.HasPrefix(selector, "_"), strings.HasPrefix(selector, "#"):
			return path
		case err == nil:
			path = append(path, name)
		default:
			path = append(path, selector)
		}
	}
	return path
}

func (e *explainer) explainFailure(f failure) {
	if e.explained[pathKey(f.path)] {
		return
	}
	node := e.root.Value.Get(f.path...)
	unknown := node != nil && e.isUnknownField(f)
	// CUE reports no missing field inside a value that fails as a whole, and one may be the cause.
	if !unknown && node != nil && e.explainMissingBelow(f, node) {
		return
	}
	e.explained[pathKey(f.path)] = true
	switch {
	case node == nil:
		e.missingField(f)
	case unknown:
		e.unknownField(f.path)
		remove(e.rest, f.path)
		return
	default:
		e.wrongValue(f, node)
	}
	// A forbidden field would fail even as `_`.
	if _, name := split(f.path); slices.ContainsFunc(e.schema.overlayFields[name], forbids) {
		remove(e.rest, f.path)
		return
	}
	set(&e.rest, f.path, anything())
}

func (e *explainer) isUnknownField(f failure) bool {
	parent, name := split(f.path)
	format, _ := f.err.Msg()
	return strings.Contains(format, "not allowed") && len(f.path) > 0 &&
		e.root.Value.Get(parent...).Kind == yamldoc.Map && e.mappingAt(parent).fields[name] == nil
}

// explainMissingBelow reports the required fields that a value lacks at any depth, and tells whether there were any.
func (e *explainer) explainMissingBelow(f failure, node *yamldoc.Node) (found bool) {
	if e.explained[pathKey(f.path)] || e.shapeAt(f.path) == nil {
		return false
	}
	below := func(step string) failure { return failure{path: child(f.path, step), err: f.err} }
	for _, name := range e.mappingAt(f.path).required {
		if node.Kind == yamldoc.Map && node.Get(name) == nil && !e.explained[pathKey(child(f.path, name))] {
			e.explainFailure(below(name))
			found = true
		}
	}
	for _, field := range node.Fields {
		found = e.explainMissingBelow(below(field.Key.Text), field.Value) || found
	}
	for i, item := range node.Items {
		found = e.explainMissingBelow(below(strconv.Itoa(i)), item) || found
	}
	return found
}

// object reports a problem unless it is excused, and says how it stands.
func (e *explainer) object(problem *report.Problem, objection Objection) standing {
	stands := e.checker.object(problem, objection)
	if stands != excused {
		markAncestors(e.aboveError, problem.Path)
	} else if e.noteExcused(problem.Path, objection, problem.UnknownField) {
		markAncestors(e.aboveExcused, problem.Path)
	}
	return stands
}

func (e *explainer) missingField(f failure) {
	parent, name := split(f.path)
	s := e.shapeAt(f.path)
	problem := e.problem(f.path, "schema.condition-missing", i18n.Values{"place": e.source(f)})
	if s != nil && slices.Contains(e.mappingAt(parent).required, name) {
		problem = e.problem(f.path, "schema.missing", i18n.Values{"accepted": e.accepted(s)})
	}
	stands := e.object(&problem, e.objection(f.path, "is missing"))
	if stands == upheld || (stands == excused && isCollection(s)) {
		e.markUnusable(problem)
	}
	e.leaveGap(f.path, problem)
}

// unknownField reports a field that the mapping does not have. The one that it seems to mean is
// then neither missing nor absent to a rule: one typo gives one finding.
func (e *explainer) unknownField(path []string) {
	parent, written := split(path)
	m, node := e.mappingAt(parent), e.root.Value.Get(parent...)
	// Settings are merged over their defaults first, so there the field that was meant is never absent.
	// That guess is too wild for a name of two letters, such as a language.
	merged := e.own && len(written) > 2
	absent := slices.DeleteFunc(slices.Clone(m.names), func(name string) bool { return !merged && node.Get(name) != nil })
	// In a flow mapping, "tp:4" is a name without a value.
	name, _, unspaced := strings.Cut(written, ":")
	id, nearest := "schema.misspelt", suggest.Nearest(name, absent)
	if nearest == "" {
		id = "schema.unknown"
	} else if unspaced {
		id = "schema.no-space"
	}
	problem := e.keyProblem(path, id, i18n.Values{"nearest": nearest, "names": m.names})
	problem.UnknownField = true
	if e.object(&problem, e.objection(path, "is unknown")) == excused {
		return
	}
	remove(e.data, path)
	if meant := child(parent, nearest); nearest != "" && node.Get(nearest) == nil {
		e.explained[pathKey(meant)] = true
		e.leaveGap(meant, problem)
		if slices.Contains(m.required, nearest) {
			e.markUnusable(problem)
		}
	}
}

func (e *explainer) wrongValue(f failure, node *yamldoc.Node) {
	value := get(e.data, f.path)
	s := e.shapeAt(f.path)
	rightType := s == nil || s.kind&kindOf(value) != 0
	problem := e.problem(f.path, "schema.condition", i18n.Values{"place": e.source(f)})
	if filled := len(node.Fields)+len(node.Items) > 0; !rightType || (s != nil && !filled && !s.admits(value)) {
		problem = e.valueProblem(f.path, node, s)
	}
	if _, name := split(f.path); rightType && slices.ContainsFunc(e.schema.overlayFields[name], callsError) {
		format, args := f.err.Msg()
		problem.Message = i18n.Text{En: fmt.Sprintf(format, args...)}
	}
	objection := e.objection(f.path, "is "+literalOf(node))
	switch {
	case node.Kind == yamldoc.Null, node.Kind == yamldoc.List, node.Kind == yamldoc.Map:
	case !rightType && isCollection(s):
		// A single value in place of a list or a mapping is a new shape, whatever the value.
		objection.Fault = "is a single " + string(node.Kind)
	case plainWord.MatchString(node.Text):
		objection.Word = node.Text
	}
	stands := e.object(&problem, objection)
	if stands != upheld && rightType {
		return
	}
	parent, name := split(f.path)
	if stands == upheld || (stands == excused && (isIndex(name) || len(f.path) == 0 || s.kind&cue.ListKind != 0 || slices.Contains(e.mappingAt(parent).required, name))) {
		e.markUnusable(problem)
	}
	e.leaveGap(f.path, problem)
}

func (e *explainer) valueProblem(path []string, node *yamldoc.Node, s *shape) report.Problem {
	values := i18n.Values{"found": e.found(node), "accepted": e.accepted(s), "text": node.Text}
	id := "schema.value"
	_, name := split(path)
	if nearest := suggest.Nearest(node.Text, describe(s.value).choices); nearest != "" {
		id, values["nearest"] = "schema.misspelt-value", nearest
	} else if node.Text != "" && node.Kind != yamldoc.String && s.admits(node.Text) {
		id = "schema.unquoted"
	} else if len(node.Fields) == 1 && isIndex(name) && s.admits("a: b") {
		id = "schema.unquoted-colon"
	}
	return e.problem(path, id, values)
}

func (e *explainer) leaveGap(path []string, problem report.Problem) {
	e.gaps[pathKey(path)], e.gapPaths = problem, append(e.gapPaths, path)
	set(&e.data, path, gap{standIn: standIn(e.shapeAt(path))})
}

// source says where the constraint behind a failure is written, in the overlay if it can.
func (e *explainer) source(f failure) string {
	at := overlayPosition(f.err, e.schema.sources)
	_, name := split(f.path)
	if declared := e.schema.overlayFields[name]; !at.IsValid() && len(declared) > 0 {
		at = declared[0].Pos()
	}
	if positions := cueerrors.Positions(f.err); !at.IsValid() && len(positions) > 0 {
		at = positions[0]
	}
	if !at.IsValid() {
		return e.definition
	}
	return at.String()
}

func isCollection(s *shape) bool { return s != nil && s.kind&(cue.ListKind|cue.StructKind) != 0 }
