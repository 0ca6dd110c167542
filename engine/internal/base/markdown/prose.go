// Package markdown finds what a reader of some Markdown sees: its prose, and commands such as "/use 123".
package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rendering "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// Line is one line of visible text.
type Line struct {
	// Kind is "text", or "label" for a heading, a table cell or the summary of a collapsed block.
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Prose returns the lines of a GitHub comment, without its comments, code and URLs.
func Prose(markdown string) []Line {
	// Raw HTML is let through, so that one tokenizer sees both it and what Markdown made.
	var rendered bytes.Buffer
	converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(rendering.WithUnsafe()))
	_ = converter.Convert([]byte(markdown), &rendered) // Writing to memory cannot fail.

	reader := reader{lines: []Line{}, url: regexp.MustCompile(`(?i)(\b[a-z][a-z0-9+.-]*://|\bwww\.)[^\s，。；：）]+`)}
	for tokens := html.NewTokenizer(&rendered); tokens.Next() != html.ErrorToken; {
		reader.read(tokens.Token())
	}
	reader.flush()
	return reader.lines
}

var (
	codeTags   = []string{"code", "pre", "script", "style", "samp", "tt"}
	labelTags  = []string{"h1", "h2", "h3", "h4", "h5", "h6", "summary", "th", "td"}
	inlineTags = []string{"a", "b", "em", "i", "strong", "span", "sub", "sup", "del", "kbd", "code"}
)

type reader struct {
	url     *regexp.Regexp
	lines   []Line
	pending strings.Builder
	// inCode counts the open code elements.
	inCode  int
	inLabel bool
}

func (r *reader) read(token html.Token) {
	opens := token.Type == html.StartTagToken
	if token.Type == html.TextToken && r.inCode == 0 {
		r.pending.WriteString(token.Data)
	}
	if token.Type == html.TextToken || token.Type == html.CommentToken {
		return
	}
	if !slices.Contains(inlineTags, token.Data) {
		r.flush()
	}
	switch {
	case slices.Contains(labelTags, token.Data):
		r.inLabel = opens
	case slices.Contains(codeTags, token.Data) && opens:
		r.inCode++
	case slices.Contains(codeTags, token.Data):
		r.inCode = max(0, r.inCode-1)
		r.pending.WriteString(" ")
	}
}

func (r *reader) flush() {
	kind := "text"
	if r.inLabel {
		kind = "label"
	}
	for line := range strings.Lines(r.url.ReplaceAllString(r.pending.String(), " ")) {
		if text := strings.Join(strings.Fields(line), " "); text != "" {
			r.lines = append(r.lines, Line{Kind: kind, Text: text})
		}
	}
	r.pending.Reset()
}
