package yamldoc

import (
	"bytes"
	"unicode/utf8"
)

// cursor is a place in a text. It counts lines as YAML does.
type cursor struct {
	src                 []byte
	at, line, lineStart int
	// counted is the offset that column last answered for, and columns the characters before it.
	counted, columns int
}

func (c *cursor) atEnd() bool { return c.at >= len(c.src) }

// peek returns a byte ahead of the cursor, or 0 past the end.
func (c *cursor) peek(ahead int) byte {
	if c.at+ahead >= len(c.src) {
		return 0
	}
	return c.src[c.at+ahead]
}

func (c *cursor) has(prefix string) bool {
	return !c.atEnd() && bytes.HasPrefix(c.src[c.at:], []byte(prefix))
}

// column counts characters from 1. It goes on from its last answer, so a long line is counted once.
func (c *cursor) column() int {
	if c.counted <= c.lineStart {
		c.counted, c.columns = c.lineStart, 0
	}
	c.columns += utf8.RuneCount(c.src[c.counted:c.at])
	c.counted = c.at
	return c.columns + 1
}

// breakSize returns the length of the line break ahead of the cursor, or 0.
func (c *cursor) breakSize(ahead int) int {
	switch first := c.peek(ahead); {
	case first > '\r' && first < 0xc2:
		return 0
	case first == '\r' && c.peek(ahead+1) == '\n', first == 0xc2 && c.peek(ahead+1) == 0x85:
		return 2
	case first == '\n', first == '\r':
		return 1
	case first == 0xe2 && c.peek(ahead+1) == 0x80 && c.peek(ahead+2)|1 == 0xa9: // U+2028 and U+2029
		return 3
	}
	return 0
}

func (c *cursor) atBreak() bool { return c.breakSize(0) > 0 }

// blankAt tells whether white space or the end of the text is ahead of the cursor.
func (c *cursor) blankAt(ahead int) bool {
	char := c.peek(ahead)
	return (char <= ' ' || char >= 0xc2) && (char == ' ' || char == '\t' || c.at+ahead >= len(c.src) || c.breakSize(ahead) > 0)
}

// bracketAt tells whether a bracket or a comma is ahead of the cursor.
func (c *cursor) bracketAt(ahead int) bool {
	char := c.peek(ahead)
	return char == ',' || char == '[' || char == ']' || char == '{' || char == '}'
}

func (c *cursor) atDocumentMarker() bool {
	return c.at == c.lineStart && (c.has("---") || c.has("...")) && c.blankAt(len("---"))
}

// skipBreak passes over a line break, if the cursor is at one.
func (c *cursor) skipBreak() bool {
	size := c.breakSize(0)
	if size > 0 {
		c.at += size
		c.line, c.lineStart = c.line+1, c.at
	}
	return size > 0
}

// skipLine moves to the end of the line.
func (c *cursor) skipLine() {
	for !c.atEnd() && !c.atBreak() {
		c.at++
	}
}

// skipSpaces passes over spaces, and returns how many there were.
func (c *cursor) skipSpaces() int {
	start := c.at
	for c.peek(0) == ' ' {
		c.at++
	}
	return c.at - start
}
