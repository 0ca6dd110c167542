package yamldoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// ParseEither reads one of klaud-policy's own files, in JSON or YAML. JSON gets its own parser
// because YAML 1.1 is no superset of it: tabs, 1e5 and surrogate pairs all read differently.
func ParseEither(src []byte) (*Document, *Error) {
	start := bytes.TrimSpace(src)
	if !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("[")) {
		return parseLenient(src)
	}
	syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(src, new(json.RawMessage)))
	if !broken {
		return parseJSON(src)
	}
	if document, err := parseLenient(src); err == nil || err.Cause == "conflict" {
		return document, err
	}
	line := textfile.LineAt(src, max(0, int(syntax.Offset)-1))
	return nil, &Error{Cause: "json", Line: line, Column: 1, Detail: syntax.Error()}
}

// jsonReader gives valid JSON the syntax tree that yaml.v3 would, so one builder serves both.
type jsonReader struct {
	src          []byte
	decoder      *json.Decoder
	offset       int
	line, column int
}

func parseJSON(src []byte) (*Document, *Error) {
	if err := checkSize(src); err != nil {
		return nil, err
	}
	reader := jsonReader{src: src, decoder: json.NewDecoder(bytes.NewReader(src)), line: 1, column: 1}
	reader.decoder.UseNumber()
	return (&builder{lenient: true}).document(reader.value())
}

func (r *jsonReader) value() *yaml.Node {
	r.advance()
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line, Column: r.column}
	token, _ := r.decoder.Token() // The text is known to be valid.
	switch token := token.(type) {
	case json.Delim:
		node.Kind = map[json.Delim]yaml.Kind{'{': yaml.MappingNode, '[': yaml.SequenceNode}[token]
		for r.decoder.More() {
			node.Content = append(node.Content, r.value())
		}
		_, _ = r.decoder.Token()
	case string:
		node.Value, node.Style = token, yaml.DoubleQuotedStyle
	case json.Number:
		node.Value, node.Tag = token.String(), jsonNumberTag
	default:
		node.Value = string(r.src[r.offset:r.decoder.InputOffset()])
	}
	return node
}

const jsonNumberTag = "json-number"

// advance moves to the start of the next token.
func (r *jsonReader) advance() {
	next := len(r.src) - len(bytes.TrimLeft(r.src[r.decoder.InputOffset():], " \t\r\n,:"))
	passed := r.src[r.offset:next]
	if newline := bytes.LastIndexByte(passed, '\n'); newline >= 0 {
		r.line += bytes.Count(passed, []byte("\n"))
		r.column, passed = 1, passed[newline+1:]
	}
	r.column += utf8.RuneCount(passed)
	r.offset = next
}
