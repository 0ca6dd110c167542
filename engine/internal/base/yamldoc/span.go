package yamldoc

import (
	"bytes"
	"unicode/utf8"
)

// offset returns where a node starts in the text that it was parsed from.
func offset(src []byte, node *Node) int {
	at := 0
	for range node.Line - 1 {
		at += bytes.IndexByte(src[at:], '\n') + 1
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRune(src[at:])
		at += size
	}
	return at
}

// Span returns the bytes of src that hold a scalar's text, without its anchor, tag or quotes.
// ok is false, and the span empty, if the text is not written out literally.
func Span(src []byte, node *Node) (start, end int, ok bool) {
	start = offset(src, node)
	// A node's position is that of its anchor, tag or block indicator, if it has one.
	for start < len(src) && bytes.IndexByte([]byte("&!|>#"), src[start]) >= 0 {
		ends := " \t\r\n"
		if src[start] == '#' {
			ends = "\n"
		}
		rest := src[start+max(1, bytes.IndexAny(src[start:], ends)):]
		start = len(src) - len(bytes.TrimLeft(rest, " \t\r\n"))
	}
	if start < len(src) && (src[start] == '"' || src[start] == '\'') {
		start++
	}
	if node.Text == "" || !bytes.HasPrefix(src[start:], []byte(node.Text)) {
		return start, start, false
	}
	return start, start + len(node.Text), true
}

// Extent returns the bytes of src that hold a scalar, however it is folded: from its start
// through as many characters other than white space as its text has.
func Extent(src []byte, node *Node) (start, end int) {
	start, _, _ = Span(src, node)
	left := len(bytes.Join(bytes.Fields([]byte(node.Text)), nil))
	for end = start; end < len(src) && left > 0; end++ {
		if bytes.IndexByte([]byte(" \t\r\n"), src[end]) < 0 {
			left--
		}
	}
	// Escapes make the written text longer, so the last word may run on.
	for end < len(src) && bytes.IndexByte([]byte(" \t\r\n"), src[end]) < 0 {
		end++
	}
	return start, end
}
