package yamldoc

import (
	"bytes"
	"unicode/utf8"
)

// HasUsualForm tells whether a text is written in the plainest YAML, which always parses: indented
// mappings and lists, with one value on a line. It says no to anything else, valid or not.
// Every check asks whether the masters and the changelog parse, and this spares it nearly all of them.
func HasUsualForm(text []byte) bool {
	var blocks outline
	for line := range bytes.Lines(text) {
		line = bytes.TrimRight(bytes.TrimSuffix(line, []byte("\n")), " ")
		content := bytes.TrimLeft(line, " ")
		if len(line) > maxUsualLine || !isUsualText(line) {
			return false
		}
		if len(content) > 0 && content[0] != '#' && !blocks.add(len(line)-len(content), content) {
			return false
		}
	}
	return len(blocks.open) > 0
}

// These are far above real files, and far below the limits of YAML and of this package.
const (
	maxUsualLine  = 10_000
	maxUsualKey   = 200
	maxUsualDepth = 16
)

// outline follows the indentation of a text.
type outline struct {
	open []block
	// awaitsValue is set after a key that has nothing on its own line.
	awaitsValue bool
}

type block struct {
	column int
	isList bool
}

// add takes a line's content, which starts at a column.
func (o *outline) add(column int, content []byte) bool {
	if item, isItem := bytes.CutPrefix(content, []byte("- ")); isItem {
		if !o.enter(block{column, true}) {
			return false
		}
		if _, isField := cutKey(item); !isField {
			return isUsualValue(item)
		}
		column, content, o.awaitsValue = column+2, item, true
	}
	value, isField := cutKey(content)
	if !isField || !o.enter(block{column, false}) {
		return false
	}
	o.awaitsValue = len(value) == 0 || value[0] == '#'
	return o.awaitsValue || isUsualValue(value)
}

// enter starts a block, or returns to one that is open. A list may stand in the column of its key.
func (o *outline) enter(next block) bool {
	awaited := o.awaitsValue
	o.awaitsValue = false
	if n := len(o.open); n == 0 || awaited && (next.column > o.open[n-1].column || next.column == o.open[n-1].column && next.isList) {
		o.open = append(o.open, next)
		return n < maxUsualDepth
	}
	for len(o.open) > 0 && o.open[len(o.open)-1] != next {
		o.open = o.open[:len(o.open)-1]
	}
	return len(o.open) > 0
}

// cutKey returns what follows a key and its colon.
func cutKey(text []byte) (value []byte, ok bool) {
	n := wordLength(text, "._-")
	rest, ok := bytes.CutPrefix(text[n:], []byte(":"))
	return bytes.TrimLeft(rest, " "), ok && 0 < n && n < maxUsualKey && (len(rest) == 0 || rest[0] == ' ')
}

// isUsualValue tells one value, which a comment may follow.
func isUsualValue(text []byte) bool {
	rest, ok := cutValue(text, 0)
	comment := bytes.TrimLeft(rest, " ")
	return ok && (len(rest) == 0 || len(comment) < len(rest) && len(comment) > 0 && comment[0] == '#')
}

// cutValue returns what follows a word, a quoted text without escapes, or a collection in brackets.
func cutValue(text []byte, depth int) (rest []byte, ok bool) {
	if len(text) == 0 || depth > maxUsualDepth {
		return nil, false
	}
	switch text[0] {
	case '"', '\'':
		inside, rest, closed := bytes.Cut(text[1:], text[:1])
		return rest, closed && bytes.IndexByte(inside, '\\') < 0
	case '[':
		return cutItems(text[1:], ']', depth+1)
	case '{':
		return cutItems(text[1:], '}', depth+1)
	}
	marks := "._-/+=@"
	if depth == 0 {
		marks += ":#*"
	}
	n := wordLength(text, marks)
	return text[n:], n > 0 && text[n-1] != ':'
}

func cutItems(text []byte, closer byte, depth int) (rest []byte, ok bool) {
	for {
		if text, ok = bytes.TrimLeft(text, " "), true; closer == '}' {
			text, ok = cutKey(text)
		}
		if ok {
			text, ok = cutValue(text, depth)
		}
		if text = bytes.TrimLeft(text, " "); !ok || len(text) == 0 || text[0] != ',' {
			return bytes.TrimPrefix(text, []byte{closer}), ok && len(text) > 0 && text[0] == closer
		}
		text = text[1:]
	}
}

// wordLength measures the letters, digits and marks at the start of a text. After a first
// digit only dots count as marks, since a date or a number with other marks can be invalid.
func wordLength(text []byte, marks string) int {
	for i, char := range text {
		switch isDigit := '0' <= char && char <= '9'; {
		case isDigit && i == 0:
			marks = "."
		case isDigit, 'a' <= char|0x20 && char|0x20 <= 'z':
		case i == 0 || bytes.IndexByte([]byte(marks), char) < 0:
			return i
		}
	}
	return len(text)
}

// isUsualText tells printable text without tabs, and without the marks that YAML reads as line breaks.
func isUsualText(line []byte) bool {
	for i, char := range line {
		if char >= utf8.RuneSelf {
			return !bytes.ContainsFunc(line[i:], func(r rune) bool {
				return r < ' ' || 0x7f <= r && r < 0xa0 || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r >= '\ufffd'
			})
		}
		if char < ' ' || char == 0x7f {
			return false
		}
	}
	return true
}
