package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Limits on one document. Real files have 10,000 lines, nest 8 deep, and their aliases add a few hundred values.
const (
	MaxItems         = 500_000
	MaxDepth         = 64
	MaxAliasedValues = 100_000
)

// Document is a parsed file.
type Document struct {
	// Root is Null for an empty file.
	Root *Node
	// Duplicates are keys given twice in one mapping. As upstream, the last one wins.
	Duplicates []*Error
}

// Parse reads one YAML document from UTF-8 text, as PyYAML's safe_load does.
func Parse(src []byte) (*Document, *Error) {
	return parseAt(src, 1)
}

// parseAt parses text that starts at firstLine of its file.
func parseAt(src []byte, firstLine int) (*Document, *Error) {
	if err := checkSize(src); err != nil {
		return nil, err
	}
	translated := translate(src)
	root, problem := decodeOne(translated.text)
	// After an earlier mistake, such as an open quote, the translator may have misread the text.
	if refusal := translated.refusal; refusal != nil && (problem == nil || (problem.Cause != "conflict" && refusal.Line <= problem.Line)) {
		problem = refusal
	}
	if problem != nil {
		problem.Line += firstLine - 1
		return nil, problem
	}
	translated.restoreColumns(root)
	return (&builder{lineOffset: firstLine - 1}).document(root)
}

// parseLenient reads a file that upstream never sees, so it also takes what only yaml.v3 does.
func parseLenient(src []byte) (*Document, *Error) {
	if err := checkSize(src); err != nil {
		return nil, err
	}
	if root, problem := decodeOne(src); problem == nil {
		return (&builder{lenient: true}).document(root)
	}
	return Parse(src)
}

// decodeOne returns the syntax tree of the only document. That of an empty file is a null.
func decodeOne(src []byte) (*yaml.Node, *Error) {
	root, second, err := decode(src)
	switch {
	case err != nil:
		return nil, explain(src, err)
	case second != nil:
		return nil, &Error{Cause: "second-document", Line: second.Line, Column: 1}
	case len(root.Content) == 0:
		return &yaml.Node{Kind: yaml.ScalarNode, Line: 1, Column: 1}, nil
	}
	return root.Content[0], nil
}

func (b *builder) document(root *yaml.Node) (*Document, *Error) {
	node := b.value(root, 0)
	if b.failure != nil {
		return nil, b.failure
	}
	return &Document{Root: node, Duplicates: b.duplicates}, nil
}

// checkSize bounds the memory of parsing before it starts: every value needs one of these marks.
func checkSize(src []byte) *Error {
	items := 0
	for _, mark := range []string{"\n", "\r", ",", "[", "{", "- "} {
		items += bytes.Count(src, []byte(mark))
	}
	if items > MaxItems {
		return &Error{Cause: "too-large", Line: 1, Column: 1}
	}
	return nil
}

func decode(src []byte) (root, second *yaml.Node, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(src))
	root, second = new(yaml.Node), new(yaml.Node)
	if err = decoder.Decode(root); err == nil {
		err = decoder.Decode(second)
	}
	if errors.Is(err, io.EOF) {
		return root, nil, nil
	}
	return root, second, err
}

// builder turns yaml.v3's syntax tree into Nodes, and keeps the first failure.
type builder struct {
	lineOffset int
	// lenient lets through the values that PyYAML cannot build.
	lenient bool
	anchors map[string]anchor
	// values counts every value so far; aliased counts those that aliases repeat.
	values, aliased int
	duplicates      []*Error
	failure         *Error
}

// anchor has a nil node while its value is still being built.
type anchor struct {
	node   *Node
	values int
}

func (b *builder) fail(cause string, at *Node, detail string) {
	if b.failure == nil {
		b.failure = &Error{Cause: cause, Line: at.Line, Column: at.Column, Detail: detail}
	}
}

// value builds anything but a key.
func (b *builder) value(source *yaml.Node, depth int) *Node {
	node := b.build(source, depth)
	b.checkPlain(source, node, false)
	return node
}

func (b *builder) build(source *yaml.Node, depth int) *Node {
	node := &Node{Kind: Null, Line: source.Line + b.lineOffset, Column: source.Column, Style: source.Style}
	if depth > MaxDepth {
		b.fail("too-deep", node, "")
	}
	if b.failure != nil {
		return node
	}
	if source.Kind == yaml.AliasNode {
		return b.alias(source.Value, node)
	}
	if source.Anchor != "" {
		defer b.openAnchor(source.Anchor, node)()
	}
	b.values++
	switch source.Kind {
	case yaml.SequenceNode:
		node.Kind, node.Items = List, make([]*Node, len(source.Content))
		for i, item := range source.Content {
			node.Items[i] = b.value(item, depth+1)
		}
	case yaml.MappingNode:
		node.Kind = Map
		b.addFields(node, source.Content, depth+1)
	default:
		node.Text = source.Value
		node.Kind, node.Scalar = scalarOf(source)
	}
	if source.Style&yaml.TaggedStyle != 0 {
		b.applyTag(source.Tag, node)
	}
	return node
}

func scalarOf(source *yaml.Node) (Kind, any) {
	if source.Tag == jsonNumberTag && strings.ContainsAny(source.Value, "eE") {
		number, _ := strconv.ParseFloat(source.Value, 64)
		return Float, number
	}
	if source.Style == 0 || (source.Style&yaml.TaggedStyle != 0 && source.Tag != "!!str") {
		return resolve(source.Value)
	}
	return String, source.Value
}

func (b *builder) openAnchor(name string, node *Node) (done func()) {
	if _, taken := b.anchors[name]; taken {
		b.fail("anchor-redefined", node, name)
	}
	if b.anchors == nil {
		b.anchors = map[string]anchor{}
	}
	b.anchors[name] = anchor{}
	before := b.values
	return func() { b.anchors[name] = anchor{node: node, values: b.values - before} }
}

func (b *builder) alias(name string, at *Node) *Node {
	target := b.anchors[name]
	b.values += target.values
	b.aliased += target.values
	if target.node == nil || b.aliased > MaxAliasedValues {
		b.fail("alias-expansion", at, name)
		return at
	}
	return target.node
}

func (b *builder) addFields(node *Node, content []*yaml.Node, depth int) {
	fields := make([]Field, 0, len(content)/2)
	position := make(map[string]int, len(content)/2)
	var merged []Field
	for i := 0; i+1 < len(content); i += 2 {
		field := Field{Key: b.build(content[i], depth), Value: b.value(content[i+1], depth)}
		b.checkPlain(content[i], field.Key, true)
		earlier, repeated := position[field.Key.Text]
		switch {
		case field.Key.Kind == Map || field.Key.Kind == List:
			b.fail("complex-key", field.Key, "")
		case content[i].Tag == "!!merge" && b.lenient:
			merged = append(merged, b.mergedFields(field)...)
		case content[i].Tag == "!!merge":
			// Of two merge keys PyYAML prefers the last, but within one list the first mapping.
			node.MergeKey, merged = field.Key, slices.Concat(b.mergedFields(field), merged)
		case repeated:
			b.duplicates = append(b.duplicates, Duplicate(field.Key, fields[earlier].Key.Line))
			fields[earlier] = field
		default:
			position[field.Key.Text] = len(fields)
			fields = append(fields, field)
		}
	}
	for _, field := range merged {
		if _, own := position[field.Key.Text]; !own {
			position[field.Key.Text] = len(fields)
			fields = append(fields, field)
		}
	}
	node.Fields = fields
}

func (b *builder) mergedFields(merge Field) []Field {
	sources := []*Node{merge.Value}
	if merge.Value.Kind == List {
		sources = merge.Value.Items
	}
	var fields []Field
	for _, source := range sources {
		if source.Kind != Map {
			b.fail("merge", merge.Key, "")
		}
		fields = append(fields, source.Fields...)
	}
	return fields
}
