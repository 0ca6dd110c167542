package policy

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	syntax "text/template/parse"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

const scalarKinds = cue.StringKind | cue.IntKind | cue.BoolKind

// templateSignature gives the kinds of a function's arguments, of any further ones, and of its result.
type templateSignature struct {
	args         []cue.Kind
	rest, result cue.Kind
}

var ordering = templateSignature{args: []cue.Kind{cue.IntKind, cue.IntKind}, result: cue.BoolKind}

// templateFunctions leaves out the functions of text/template that take a text
// apart or encode it, which would only garble a quoted value's placeholder.
var templateFunctions = map[string]templateSignature{
	"and": {args: []cue.Kind{cue.TopKind}, rest: cue.TopKind},
	"or":  {args: []cue.Kind{cue.TopKind}, rest: cue.TopKind},
	"not": {args: []cue.Kind{cue.TopKind}, result: cue.BoolKind},
	"eq":  {args: []cue.Kind{scalarKinds, scalarKinds}, rest: scalarKinds, result: cue.BoolKind},
	"ne":  {args: []cue.Kind{scalarKinds, scalarKinds}, result: cue.BoolKind},
	"lt":  ordering, "le": ordering, "gt": ordering, "ge": ordering,
	"len":   {args: []cue.Kind{cue.ListKind}, result: cue.IntKind},
	"print": {rest: scalarKinds, result: cue.StringKind},

	"english":    {result: cue.BoolKind},
	"text":       {args: []cue.Kind{cue.StringKind}, rest: scalarKinds, result: cue.StringKind},
	"hasText":    {args: []cue.Kind{cue.StringKind}, result: cue.BoolKind},
	"lines":      {rest: cue.StringKind, result: cue.StringKind},
	"paragraphs": {rest: cue.StringKind, result: cue.StringKind},
	"include":    {args: []cue.Kind{cue.StringKind, cue.TopKind}, result: cue.StringKind},
	"notes":      {args: []cue.Kind{cue.StringKind, cue.ListKind}, result: cue.StringKind},
}

type templateArgument struct {
	node syntax.Node
	valueType
}

func (c *templateCheck) function(node *syntax.IdentifierNode, args []templateArgument) valueType {
	name := node.Ident
	want, known := templateFunctions[name]
	if !known {
		return c.fail(node.Pos, "a template has no function %q%s", name, choices(name, templateFunctions))
	}
	if len(args) < len(want.args) || len(args) > len(want.args) && want.rest == cue.BottomKind {
		return c.fail(node.Pos, "%s takes %d arguments, not %d", name, len(want.args), len(args))
	}
	for i, arg := range args {
		kind := want.rest
		if i < len(want.args) {
			kind = want.args[i]
		}
		c.expect(arg.node.Position(), arg.valueType, kind)
	}
	switch name {
	case "and", "or":
		return either(args)
	case "eq", "ne":
		for _, arg := range args[1:] {
			c.expect(arg.node.Position(), arg.valueType, args[0].kind)
		}
	case "text":
		c.text(node.Pos, args)
	case "include", "notes":
		c.include(node, args)
	}
	return valueType{kind: want.result}
}

// either is the type of a value that may be any of the arguments. It has only the fields that all have.
func either(args []templateArgument) valueType {
	t := args[0].valueType
	t.fields = maps.Clone(t.fields)
	for _, arg := range args {
		t.kind |= arg.kind
		maps.DeleteFunc(t.fields, func(name string, _ valueType) bool { return arg.fields[name].kind == cue.BottomKind })
	}
	return t
}

var textValue = regexp.MustCompile(`\{([a-z_]+)\}`)

// text checks that a text exists, and is given each value that its built-in form shows.
func (c *templateCheck) text(at syntax.Pos, args []templateArgument) {
	given := map[string]bool{}
	for pair := range slices.Chunk(args[1:], 2) {
		name, literal := pair[0].node.(*syntax.StringNode)
		if !literal || len(pair) < 2 {
			c.fail(at, `text takes an id, and then pairs such as "run" .run`)
			return
		}
		given[name.Text] = true
	}
	id, literal := args[0].node.(*syntax.StringNode)
	if !literal {
		return
	}
	if _, known := c.texts[id.Text]; !known {
		c.fail(id.Pos, "there is no text %q%s", id.Text, suggest.Hint(id.Text, slices.Sorted(maps.Keys(c.texts))))
	}
	for _, used := range textValue.FindAllStringSubmatch(Builtin().Texts()[id.Text].En, -1) {
		if !given[used[1]] && strings.Contains(c.texts[id.Text].En, used[0]) {
			c.fail(id.Pos, "the text %q needs the value %q", id.Text, used[1])
		}
	}
}

func (c *templateCheck) include(node *syntax.IdentifierNode, args []templateArgument) {
	name, literal := args[0].node.(*syntax.StringNode)
	if !literal {
		c.fail(node.Pos, "%s takes the name of a definition, in quotes", node.Ident)
		return
	}
	dot := args[1].valueType
	if node.Ident == "notes" {
		dot = c.item(node.Pos, dot)
		c.field(node.Pos, dot, []string{"label"})
	}
	c.call(name.Pos, name.Text, dot)
}
