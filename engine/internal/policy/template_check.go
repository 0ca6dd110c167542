package policy

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	syntax "text/template/parse"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// templateCheck follows the types of values through every branch of one file,
// which text/template does only for the branches that it executes.
type templateCheck struct {
	file  File
	texts i18n.Catalog
	trees map[string]*syntax.Tree
	// called holds the definitions that were reached, and calling those being checked.
	called  map[string]bool
	calling []string
	errs    []error
}

// templateScope holds the types of the variables, and of the dot under ".".
type templateScope map[string]valueType

// maxTemplateDepth bounds how deeply definitions call each other.
const maxTemplateDepth = 8

var templateSyntaxError = regexp.MustCompile(`(?s)^template: .*?:(\d+): (.*)`)

func templateProblem(file File, syntaxError error) report.Problem {
	problem := report.Problem{File: file.Name, Message: i18n.Text{En: syntaxError.Error()}}
	if parts := templateSyntaxError.FindStringSubmatch(syntaxError.Error()); parts != nil {
		problem.Line, _ = strconv.Atoi(parts[1])
		problem.Message.En = parts[2]
	}
	return problem
}

func (c *templateCheck) run(dot valueType) {
	c.trees, c.called = map[string]*syntax.Tree{}, map[string]bool{}
	tree := syntax.New(c.file.Name)
	tree.Mode = syntax.SkipFuncCheck
	if _, err := tree.Parse(string(c.file.Data), "", "", c.trees); err != nil {
		c.errs = append(c.errs, templateProblem(c.file, err))
		return
	}
	if at := bytes.Index(c.file.Data, []byte("<!--")); at >= 0 {
		c.fail(syntax.Pos(at), "a template cannot write an HTML comment, because hidden records are made of them; write {{/* a comment */}}")
	}
	if syntax.IsEmptyTree(tree.Root) {
		c.fail(0, `this template writes nothing; if that is meant, write {{""}}`)
	}
	c.call(0, c.file.Name, dot)
	for _, name := range slices.Sorted(maps.Keys(c.trees)) {
		if !c.called[name] {
			c.fail(c.trees[name].Root.Pos, "nothing renders the definition %q; call it with include, or remove it", name)
		}
	}
}

func (c *templateCheck) fail(at syntax.Pos, format string, args ...any) valueType {
	before := c.file.Data[:at]
	problem := report.Problem{
		File: c.file.Name, Line: 1 + bytes.Count(before, []byte("\n")), Column: len(before) - bytes.LastIndexByte(before, '\n'),
		Message: i18n.Text{En: fmt.Sprintf(format, args...)},
	}
	if !slices.ContainsFunc(c.errs, func(err error) bool { return err.Error() == problem.Error() }) {
		c.errs = append(c.errs, problem)
	}
	return valueType{}
}

func (c *templateCheck) call(at syntax.Pos, name string, dot valueType) {
	c.called[name] = true
	switch {
	case c.trees[name] == nil:
		c.fail(at, "this file does not define %q%s", name, suggest.Hint(name, slices.Sorted(maps.Keys(c.trees))))
	case slices.Contains(c.calling, name) || len(c.calling) > maxTemplateDepth:
		c.fail(at, "a definition cannot call itself, or be over %d calls deep", maxTemplateDepth)
	default:
		c.calling = append(c.calling, name)
		c.list(c.trees[name].Root, templateScope{".": dot, "$": dot})
		c.calling = c.calling[:len(c.calling)-1]
	}
}

func (c *templateCheck) list(list *syntax.ListNode, outer templateScope) {
	if list == nil {
		return
	}
	s := maps.Clone(outer)
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *syntax.ActionNode:
			if t := c.pipe(node.Pipe, s); len(node.Pipe.Decl) == 0 {
				c.expect(node.Pos, t, scalarKinds)
			}
		case *syntax.TemplateNode:
			c.call(node.Pos, node.Name, c.pipe(node.Pipe, s))
		case *syntax.IfNode:
			c.branch(&node.BranchNode, maps.Clone(s))
		case *syntax.WithNode:
			c.branch(&node.BranchNode, maps.Clone(s))
		case *syntax.RangeNode:
			c.branch(&node.BranchNode, maps.Clone(s))
		}
	}
}

func (c *templateCheck) branch(node *syntax.BranchNode, s templateScope) {
	t := c.pipe(node.Pipe, s)
	c.list(node.ElseList, s)
	if node.NodeType == syntax.NodeRange {
		t = c.item(node.Pos, t)
		for i, variable := range node.Pipe.Decl {
			if s[variable.Ident[0]] = t; i < len(node.Pipe.Decl)-1 {
				s[variable.Ident[0]] = valueType{kind: cue.IntKind}
			}
		}
	}
	if node.NodeType != syntax.NodeIf {
		s["."] = t
	}
	c.list(node.List, s)
}

func (c *templateCheck) item(at syntax.Pos, list valueType) valueType {
	if c.expect(at, list, cue.ListKind); list.item == nil {
		return valueType{}
	}
	return *list.item
}

func (c *templateCheck) expect(at syntax.Pos, t valueType, want cue.Kind) {
	if want != cue.BottomKind && t.kind&^want != 0 {
		c.fail(at, "this value is of type %s, where %s is needed", t.kind, want)
	}
}

func (c *templateCheck) pipe(pipe *syntax.PipeNode, s templateScope) valueType {
	if pipe == nil {
		return valueType{kind: cue.NullKind}
	}
	var piped []templateArgument
	for _, command := range pipe.Cmds {
		var args []templateArgument
		for _, node := range command.Args[1:] {
			args = append(args, templateArgument{node, c.value(node, s, nil)})
		}
		piped = []templateArgument{{command, c.value(command.Args[0], s, append(args, piped...))}}
	}
	t := piped[0].valueType
	for _, variable := range pipe.Decl {
		if pipe.IsAssign {
			c.expect(pipe.Pos, t, s[variable.Ident[0]].kind)
		}
		s[variable.Ident[0]] = t
	}
	return t
}

func (c *templateCheck) value(node syntax.Node, s templateScope, args []templateArgument) valueType {
	if function, ok := node.(*syntax.IdentifierNode); ok {
		return c.function(function, args)
	}
	if len(args) > 0 {
		return c.fail(node.Position(), "%s is not a function, so it takes no arguments", node)
	}
	switch node := node.(type) {
	case *syntax.DotNode:
		return s["."]
	case *syntax.FieldNode:
		return c.field(node.Pos, s["."], node.Ident)
	case *syntax.VariableNode:
		return c.field(node.Pos, s[node.Ident[0]], node.Ident[1:])
	case *syntax.ChainNode:
		return c.field(node.Pos, c.value(node.Node, s, nil), node.Field)
	case *syntax.PipeNode:
		return c.pipe(node, s)
	case *syntax.StringNode:
		return valueType{kind: cue.StringKind}
	case *syntax.BoolNode:
		return valueType{kind: cue.BoolKind}
	case *syntax.NumberNode:
		if _, err := strconv.Atoi(node.Text); err == nil {
			return valueType{kind: cue.IntKind}
		}
	}
	return c.fail(node.Position(), "%s cannot be used here; write a text, a whole number, true or false", node)
}

func (c *templateCheck) field(at syntax.Pos, t valueType, names []string) valueType {
	for _, name := range names {
		next, known := t.fields[name]
		if !known && t.kind != cue.BottomKind {
			return c.fail(at, "this %s has no field %q%s", t.kind, name, choices(name, t.fields))
		}
		t = next
	}
	return t
}
