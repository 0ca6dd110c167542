package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// CommandArguments returns the words that follow command on each line that starts with it. Only plain
// paragraphs count: a command that is quoted, in code or hidden in HTML is talked about, not given.
func CommandArguments(body, command string) [][]string {
	name := strings.Fields(command)
	if len(name) == 0 || !strings.Contains(body, name[0]) {
		return nil
	}
	source := []byte(body)
	var found [][]string
	for block := goldmark.DefaultParser().Parse(text.NewReader(source)).FirstChild(); block != nil; block = block.NextSibling() {
		if block.Kind() != ast.KindParagraph {
			continue
		}
		hidden := inlineLiterals(block)
		for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
			words := strings.Fields(string(line.Value(source)))
			covers := func(s text.Segment) bool { return s.Start <= line.Start && line.Start < s.Stop }
			if len(words) >= len(name) && slices.Equal(words[:len(name)], name) && !slices.ContainsFunc(hidden, covers) {
				found = append(found, words[len(name):])
			}
		}
	}
	return found
}

// inlineLiterals returns a paragraph's code spans and HTML, either of which can span lines.
func inlineLiterals(paragraph ast.Node) []text.Segment {
	var segments []text.Segment
	_ = ast.Walk(paragraph, func(node ast.Node, _ bool) (ast.WalkStatus, error) { // never fails
		switch node := node.(type) {
		case *ast.RawHTML:
			segments = append(segments, node.Segments.Sliced(0, node.Segments.Len())...)
		case *ast.Text:
			if node.Parent().Kind() == ast.KindCodeSpan {
				segments = append(segments, node.Segment)
			}
		}
		return ast.WalkContinue, nil
	})
	return segments
}
