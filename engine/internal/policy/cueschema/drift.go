package cueschema

import (
	"fmt"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/literal"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Objection is what a schema has against a place. It is equal in all documents that share the fault.
type Objection struct {
	// Place is the definition and the fields below it, without indexes and with * for a free name.
	Place string
	// Fault reads "is unknown", "is missing", "is VALUE" or "breaks RULE".
	Fault string
	// Word is text that a document must contain to draw this objection. It may be empty.
	Word string
}

// Witness tells whether upstream is known to accept what the built-in schema objects to.
type Witness func(Objection) bool

// Merged is the Witness for a document that upstream's validator has passed.
func Merged(Objection) bool { return true }

// standing is what becomes of an objection.
type standing int

const (
	// upheld is an error by the built-in schema.
	upheld standing = iota
	// overlayOnly is an error by the overlay alone. Upstream runs such a document.
	overlayOnly
	// excused is a warning or nothing: the witness vouches for it, or the overlay lists it in #Accepted.
	excused
)

func (c *checker) objection(path []string, fault string) Objection {
	objection := Objection{Place: strings.TrimPrefix(c.definition, "#"), Fault: fault}
	for i, step := range path {
		switch m, parent := c.mappingAt(path[:i]), c.root.Value.Get(path[:i]...); {
		case parent != nil && parent.Kind == yamldoc.List:
		case m.others != nil && m.fields[step] == nil:
			objection.Place += ".*"
		default:
			objection.Place += "." + step
			if c.root.Value.Get(path[:i+1]...) != nil {
				objection.Word = step
			}
		}
	}
	return objection
}

// object reports a problem as an error, as a warning if the witness excuses it, or not at all if the overlay accepts it.
func (c *checker) object(problem *report.Problem, objection Objection) standing {
	c.result.Objections = append(c.result.Objections, objection)
	stands := upheld
	switch _, restored := covering(c.restored, problem.Path); {
	case c.own:
	case restored:
		stands = overlayOnly
		c.withdrawWarning(problem.Path)
	case !c.builtinObjects(objection):
		stands = overlayOnly
	case c.schema.Definition("#Accepted").LookupPath(cue.MakePath(cue.Str(objection.key()))).Exists():
		return excused
	case c.Witness != nil && !problem.Advisory && c.Witness(objection):
		// The caller's problem keeps its own help. It may become Unusable, which no accepting line ends.
		drift := *problem
		drift.Inherited, drift.Accepting = true, c.acceptingLine(problem, objection)
		drift.Help = c.schema.options.Texts().Format("schema.drift.help", i18n.Values{"line": drift.Accepting})
		c.report(drift)
		return excused
	}
	c.report(*problem)
	return stands
}

func (o Objection) key() string { return o.Place + " " + o.Fault }

// builtinObjects tells whether the schema without the overlay has the same objection.
func (c *checker) builtinObjects(objection Objection) bool {
	builtin := c.schema.builtin()
	if builtin == c.schema {
		return true
	}
	if c.builtinResult == nil {
		other := builtin.newChecker(c.definition, c.root, Setting{Witness: Merged, Facts: c.Facts})
		if other.data = c.data; builtin.Definition(c.definition).Exists() {
			other.checkShape()
		}
		_ = other.checkRules() // If they fail, their objections are absent and nothing is excused.
		c.builtinResult = &other.result
	}
	return slices.Contains(c.builtinResult.Objections, objection)
}

// withdrawWarning removes the warning of drift at a place that the overlay rejects.
func (c *checker) withdrawWarning(path []string) {
	c.result.Problems = slices.DeleteFunc(c.result.Problems, func(p report.Problem) bool {
		withdrawn := p.Inherited && slices.Equal(p.Path, path)
		if withdrawn {
			delete(c.reported, problemKey{p.Line, p.Column, p.Message.En})
		}
		return withdrawn
	})
}

// acceptingLine returns the overlay's CUE that ends an objection. CUE can add a field or an enum's value.
// It cannot widen anything else, so the rest goes in #Accepted.
func (c *checker) acceptingLine(problem *report.Problem, objection Objection) string {
	builtin, node := c.schema.builtin(), c.root.Value.Get(problem.Path...)
	parent, name := split(problem.Path)
	above, here := builtin.shapeAt(c.definition, parent), builtin.shapeAt(c.definition, problem.Path)
	switch {
	case problem.UnknownField && above != nil && above.mapping() != nil:
		if definition := builtin.definitionWith(above.mapping().names, above.mapping().required, false); definition != "" {
			return fmt.Sprintf("%s: %s?: %s", definition, literal.String.Quote(name), typeOf(node))
		}
	case here != nil && node != nil && node.Kind == yamldoc.String && !strings.HasPrefix(objection.Fault, breaks):
		if definition := builtin.definitionWith(describe(here.value).choices, nil, true); definition != "" {
			return fmt.Sprintf("%s: %s: _", definition, literal.String.Quote(node.Text))
		}
	}
	return fmt.Sprintf("#Accepted: %s: true", literal.String.Quote(objection.key()))
}

// definitionWith names the definition that has exactly some fields, or returns "". Those of an enum are all `_`.
func (s *Schema) definitionWith(names, required []string, enum bool) string {
	same := func(a, b []string) bool {
		return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	definitions, err := s.root.Fields(cue.Definitions(true))
	for err == nil && len(names) > 0 && definitions.Next() {
		name := definitions.Selector().String()
		if m := s.shape(name).mapping(); m != nil && same(m.names, names) && same(m.required, required) && (m.fields[names[0]].kind == cue.TopKind) == enum {
			return name
		}
	}
	return ""
}

func typeOf(node *yamldoc.Node) string {
	if name, ok := map[yamldoc.Kind]string{yamldoc.Bool: "bool", yamldoc.Int: "number", yamldoc.Float: "number", yamldoc.String: "string"}[node.Kind]; ok {
		return name
	}
	return "_"
}

// literalOf writes a scalar out, and names the kind of anything else.
func literalOf(node *yamldoc.Node) string {
	switch {
	case node.Kind == yamldoc.String:
		return "'" + node.Text + "'"
	case node.Kind == yamldoc.List && len(node.Items) == 0:
		return "[]"
	case node.Kind == yamldoc.List, node.Kind == yamldoc.Map:
		return "a " + string(node.Kind)
	case node.Kind == yamldoc.Null:
		return "null"
	}
	return node.Text
}
