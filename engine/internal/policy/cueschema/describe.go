package cueschema

import (
	"strconv"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/format"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/token"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// description is what a scalar constraint allows, read from its CUE.
type description struct {
	// choices are the strings of an enum; literals are all its values as they are written.
	choices, literals []string
	// bounds read like "> 0".
	bounds   []string
	nonEmpty bool
}

func describe(value cue.Value) description {
	var d description
	if value.IncompleteKind()&(cue.StructKind|cue.ListKind) != 0 {
		return d
	}
	ast.Walk(value.Eval().Syntax(cue.Final()), d.read, nil)
	return d
}

func (d *description) read(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr, *ast.ImportDecl:
		return false
	case *ast.Ident:
		if node.Name == "uint" {
			d.bounds = append(d.bounds, ">= 0")
		}
	case *ast.BasicLit:
		if choice, err := literal.Unquote(node.Value); err == nil {
			d.choices = append(d.choices, choice)
		}
		if node.Kind != token.NULL {
			d.literals = append(d.literals, node.Value)
		}
	case *ast.UnaryExpr:
		if node.Op == token.MUL { // marks a default
			return true
		}
		if operand, _ := format.Node(node.X); node.Op == token.NEQ && string(operand) == `""` {
			d.nonEmpty = true
		} else {
			d.bounds = append(d.bounds, node.Op.String()+" "+string(operand))
		}
		return false
	}
	return true
}

// accepted says in words what a place takes.
func (c *checker) accepted(s *shape) i18n.Text {
	catalog := c.schema.options.Texts()
	kind := s.kind &^ cue.NullKind
	switch {
	case kind == cue.StructKind && len(s.mapping().required) > 0:
		return catalog.Format("accepts.mapping-with", i18n.Values{"names": s.mapping().required})
	case kind == cue.ListKind:
		id := "accepts.list"
		if !s.admits([]any{}) {
			id = "accepts.non-empty-list"
		}
		return catalog.Format(id, i18n.Values{"element": c.accepted(s.element())})
	case s.accepts != "" && kind != cue.StructKind:
		return catalog.Format("accepts."+s.accepts, nil)
	}
	d := describe(s.value)
	id := "accepts." + kindName(kind)
	if d.nonEmpty {
		id = "accepts.non-empty-string"
	}
	switch {
	case len(d.literals) > 0 && kind != cue.BoolKind:
		return catalog.Format("accepts.one-of", i18n.Values{"choices": d.literals})
	case len(d.bounds) > 0:
		return catalog.Format("accepts.bounded", i18n.Values{"kind": catalog.Format(id, nil), "bounds": d.bounds})
	}
	return catalog.Format(id, nil)
}

func kindName(kind cue.Kind) string {
	switch kind {
	case cue.StructKind, cue.BoolKind, cue.IntKind, cue.StringKind:
		return kind.String()
	case cue.NumberKind, cue.FloatKind:
		return "number"
	}
	return "other"
}

// found says in words what is written at a place.
func (c *checker) found(node *yamldoc.Node) i18n.Text {
	id := "found." + string(node.Kind)
	if node.Kind == yamldoc.List && len(node.Items) == 0 {
		id = "found.empty-list"
	}
	return c.schema.options.Texts().Format(id, i18n.Values{"text": inert.Shorten(node.Text, maxQuoted), "quoted": strconv.Quote(inert.Shorten(node.Text, maxQuoted))})
}

// maxQuoted is the most characters of a value that a message quotes.
const maxQuoted = 120
