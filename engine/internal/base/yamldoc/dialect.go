package yamldoc

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// translation is a text in PyYAML's dialect, respelled so that yaml.v3 reads the same values.
// Every token stays on its line.
type translation struct {
	text []byte
	// refusal is the first thing that PyYAML refuses and yaml.v3 may not.
	refusal *Error
	// strayTabs are the offsets of the tabs outside quotes, comments and block text.
	strayTabs []int
	shifts    []shift
}

// shift says that from a place in the respelled text on, its line is wider by some columns.
type shift struct{ line, column, by int }

// restoreColumns gives a tree that was parsed from the respelled text the columns of the original.
func (t translation) restoreColumns(node *yaml.Node) {
	if len(t.shifts) == 0 {
		return
	}
	after, _ := slices.BinarySearchFunc(t.shifts, node, func(s shift, node *yaml.Node) int {
		return cmp.Or(s.line-node.Line, s.column-node.Column, -1)
	})
	if after > 0 && t.shifts[after-1].line == node.Line {
		node.Column -= t.shifts[after-1].by
	}
	for _, child := range node.Content {
		t.restoreColumns(child)
	}
}

// translator passes over the tokens of a text. It knows only where each ends, and leaves the
// grammar to yaml.v3.
type translator struct {
	cursor
	translation
	// copied is how much of the source is in text.
	copied int
	// flow counts the open brackets, and indents holds the columns of the open block collections.
	flow    int
	indents []int
	// keyColumn is where the value starts that a ":" would turn into a key, or -1.
	keyColumn int
	// bareTag is set from a "!" to the value that it is for.
	bareTag bool
	// previous is the first character of the token before.
	previous byte
}

func translate(src []byte) translation {
	t := translator{cursor: cursor{src: src, line: 1}, indents: []int{-1}, keyColumn: -1}
	if t.has("\ufeff") {
		t.at, t.lineStart = len("\ufeff"), len("\ufeff")
	}
	for t.skipToToken(); !t.atEnd(); t.skipToToken() {
		t.token()
	}
	if t.copied == 0 {
		t.text = src
	} else {
		t.text = append(t.text, src[t.copied:]...)
	}
	return t.translation
}

func (t *translator) refuse(cause, detail string) {
	if t.refusal == nil {
		t.refusal = &Error{Cause: cause, Line: t.line, Column: t.column(), Detail: detail}
	}
}

// respell passes over size bytes, and writes others in their place. Both are ASCII.
func (t *translator) respell(size int, with string) {
	t.text = append(append(t.text, t.src[t.copied:t.at]...), with...)
	t.at += size
	t.copied = t.at
	by := len(with) - size
	if last := len(t.shifts) - 1; last >= 0 && t.shifts[last].line == t.line {
		by += t.shifts[last].by
	}
	t.shifts = append(t.shifts, shift{line: t.line, column: t.column() + by, by: by})
}

// skipBlanks passes over spaces and tabs. Between tokens, PyYAML takes only the spaces.
func (t *translator) skipBlanks() {
	for ; t.peek(0) == ' ' || t.peek(0) == '\t'; t.at++ {
		if t.peek(0) == '\t' {
			t.refuse("tab", "")
			t.strayTabs = append(t.strayTabs, t.at)
		}
	}
}

func (t *translator) skipToToken() {
	for {
		if t.skipBlanks(); t.peek(0) == '#' {
			t.skipLine()
		}
		if !t.skipBreak() {
			return
		}
		if t.flow == 0 {
			t.keyColumn = -1
		}
	}
}

func (t *translator) indent() int { return t.indents[len(t.indents)-1] }

func (t *translator) token() {
	char, column := t.peek(0), t.at-t.lineStart
	for t.flow == 0 && t.indent() > column {
		t.indents = t.indents[:len(t.indents)-1]
	}
	// After the empty key of "[?]", yaml.v3 skips a token, and so would take "[?]]".
	if t.flow > 0 && t.previous == '?' && (char == ']' || char == ',' || char == ':') {
		t.refuse("bracket", "")
	}
	bareTag := t.bareTag
	t.bareTag, t.previous = bareTag && char == '&', char
	switch {
	case column == 0 && char == '%':
		t.directive()
	case t.atDocumentMarker():
		t.at += len("---")
		t.indents = t.indents[:1]
	case char == ',':
		t.at++
	case char == ']' || char == '}':
		t.at++
		t.flow = max(0, t.flow-1)
	case (char == '-' || char == '?' || char == ':') && (t.blankAt(1) || (t.flow > 0 && char != '-')):
		t.indicator(char, column)
	default:
		if t.flow == 0 && t.keyColumn < 0 {
			t.keyColumn = column
		}
		// After "!", PyYAML types even a quoted value by its look, and yaml.v3 hides the tag.
		if bareTag && strings.IndexByte(`"'|>`, char) >= 0 {
			t.refuse("tag", "!")
		}
		t.value(char)
	}
}

// indicator passes over "-", "?" or ":", each of which may open a block collection.
func (t *translator) indicator(char byte, column int) {
	if t.flow > 0 {
		// yaml.v3 would take the colon of {a:[1]} or {a:} for part of the key.
		if char == ':' && t.bracketAt(1) {
			t.respell(1, ": ")
		} else {
			t.at++
		}
		return
	}
	if char == ':' && t.keyColumn >= 0 {
		column = t.keyColumn
	}
	if column > t.indent() {
		t.indents = append(t.indents, column)
	}
	t.at++
	t.keyColumn = -1
}

func (t *translator) value(char byte) {
	switch {
	case char == '[' || char == '{':
		t.at++
		t.flow++
	case char == '&' || char == '*':
		for t.at++; isNameCharacter(t.peek(0)); {
			t.at++
		}
	case char == '!':
		for t.bareTag = t.blankAt(1); !t.blankAt(0); {
			t.at++
		}
	case char == '"' || char == '\'':
		t.quoted(char)
	case (char == '|' || char == '>') && t.flow == 0:
		t.blockText()
	default:
		t.plain()
	}
}

func isNameCharacter(char byte) bool {
	return char == '-' || char == '_' || ('0' <= char && char <= '9') || ('a' <= char|0x20 && char|0x20 <= 'z')
}

var (
	versionDirective = lazyPattern(`%YAML +0*1\.\d+( +#.*| *)`)
	otherDirective   = lazyPattern(`%([\w-]+)( .*)?`)
)

// directive handles a "%" line. PyYAML takes any version 1.x, and ignores a name that it does not know.
func (t *translator) directive() {
	start := t.at
	t.skipLine()
	line := t.src[start:t.at]
	t.at = start
	switch name := otherDirective().FindSubmatch(line); {
	case versionDirective().Match(line):
		t.respell(len(line), "%YAML 1.1")
	case name == nil || string(name[1]) == "YAML" || (string(name[1]) == "TAG" && bytes.ContainsRune(line, '\t')):
		t.refuse("directive", "")
	case string(name[1]) != "TAG" && isPrintable(line):
		// A handle that nothing uses has no effect, and still requires the "---" after it.
		t.respell(len(line), fmt.Sprintf("%%TAG !unused-%d! !", t.line))
	}
	t.skipLine()
}

func (t *translator) plain() {
	// The first character is never the end, so the cursor always moves.
	for t.at++; ; {
		for !t.blankAt(0) {
			char := t.peek(0)
			if (char == ':' && t.blankAt(1)) || (t.flow > 0 && (char == '?' || t.bracketAt(0) || (char == ':' && t.bracketAt(1)))) {
				return
			}
			t.at++
		}
		line := t.line
		for t.skipBlanks(); t.skipBreak(); {
			t.skipBlanks()
		}
		if t.line > line && t.flow == 0 {
			if t.keyColumn = -1; t.at-t.lineStart <= t.indent() {
				return
			}
		}
		if t.atEnd() || t.peek(0) == '#' || t.atDocumentMarker() {
			return
		}
	}
}

func (t *translator) quoted(quote byte) {
	// In single quotes, '' reads here as the end of one value and the start of the next.
	for t.at++; !t.atEnd() && t.peek(0) != quote; {
		if quote == '"' && t.peek(0) == '\\' {
			t.escape()
		} else if !t.skipBreak() {
			t.at++
		}
	}
	t.at++
}

var surrogateEscapes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\\(?:u|U0000)([dD][89a-fA-F][[:xdigit:]]{2})(?:\\(?:u|U0000)([dD][c-fC-F][[:xdigit:]]{2}))?`)
})

func (t *translator) escape() {
	switch t.peek(1) {
	case '\'':
		t.refuse("escape", `\'`)
	case '/':
		t.respell(2, "/")
		return
	case '"', '\\':
		t.at++
	case 'u', 'U':
		// JSON writers spell an emoji as two halves. Half of one becomes U+FFFD.
		if halves := surrogateEscapes().FindSubmatch(t.src[t.at:]); halves != nil {
			high, _ := strconv.ParseInt(string(halves[1]), 16, 32)
			low, _ := strconv.ParseInt(string(halves[2]), 16, 32)
			char, size := utf16.DecodeRune(rune(high), rune(low)), len(halves[0])
			if char == utf8.RuneError {
				size = bytes.Index(halves[0], halves[1]) + len(halves[1])
			}
			t.respell(size, fmt.Sprintf(`\U%08X`, char))
			return
		}
	}
	t.at++
}

// blockText passes over a "|" or ">" header and the lines that belong to it.
func (t *translator) blockText() {
	least, indent := max(1, t.indent()+1), 0
	for t.at++; strings.IndexByte("+-123456789", t.peek(0)) >= 0; t.at++ {
		if char := t.peek(0); char != '+' && char != '-' {
			indent = least + int(char-'1')
		}
	}
	if t.peek(0) == '#' {
		t.refuse("block-header", "")
	}
	if indent == 0 {
		var tabbed bool
		// yaml.v3 takes text that starts with a tab only if the header gives its indentation.
		if indent, tabbed = t.textIndent(least); tabbed && indent-least < 9 {
			t.respell(0, strconv.Itoa(indent-least+1))
		}
	}
	t.skipBlanks()
	for t.skipLine(); t.skipBreak(); t.skipLine() {
		if t.skipSpaces() < indent && !t.atBreak() {
			break
		}
	}
	t.keyColumn = -1
}

// textIndent looks below a header for the indentation of its text, and whether a tab follows that.
func (c cursor) textIndent(least int) (indent int, tabbed bool) {
	spaces := 0
	for c.skipLine(); c.skipBreak(); {
		spaces = c.skipSpaces()
		least = max(least, spaces)
	}
	return least, spaces == least && c.peek(0) == '\t'
}

// isPrintable tells whether text has only the characters that YAML allows, in a comment too.
func isPrintable(text []byte) bool {
	return utf8.Valid(text) && !bytes.ContainsFunc(text, func(r rune) bool {
		return (r < ' ' && r != '\t' && r != '\n' && r != '\r') || (0x7f <= r && r < 0xa0 && r != 0x85) || r == 0xfffe || r == 0xffff
	})
}
