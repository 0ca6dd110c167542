package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Error is a reason why text is not YAML that upstream reads.
type Error struct {
	// Cause names the text "yaml.<cause>" that explains it.
	Cause        string
	Line, Column int
	// Detail is the name or the parser's words that the explanation quotes.
	Detail string
	// FirstLine is where a duplicate key was first given.
	FirstLine int
}

func (e *Error) Error() string {
	return strings.TrimSpace(fmt.Sprintf("line %d: invalid YAML (%s) %s", e.Line, e.Cause, e.Detail))
}

// Duplicate reports a key that was already given on firstLine.
func Duplicate(key *Node, firstLine int) *Error {
	return &Error{Cause: "duplicate-key", Line: key.Line, Column: key.Column, Detail: key.Text, FirstLine: firstLine}
}

// Unreadable turns a failure to read or decode a file into an Error.
func Unreadable(err error) *Error {
	if encoding, ok := errors.AsType[*textfile.EncodingError](err); ok {
		return &Error{Cause: "encoding", Line: encoding.Line, Column: 1}
	}
	// The finding already names the file.
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return &Error{Cause: "unreadable", Line: 1, Column: 1, Detail: err.Error()}
}

// ConflictMarker returns the first line of src that git left from a merge conflict, or 0.
func ConflictMarker(src []byte) int {
	number := 0
	for line := range bytes.Lines(src) {
		number++
		if bytes.HasPrefix(line, []byte("<<<<<<<")) || bytes.HasPrefix(line, []byte(">>>>>>>")) ||
			string(bytes.TrimSpace(line)) == "=======" && line[0] == '=' {
			return number
		}
	}
	return 0
}

// explain names the cause of a parser error and finds its line.
func explain(src []byte, err error) *Error {
	if line := ConflictMarker(src); line > 0 {
		return &Error{Cause: "conflict", Line: line, Column: 1}
	}
	words := strings.TrimPrefix(err.Error(), "yaml: ")
	if place, rest, ok := strings.Cut(words, ": "); ok && strings.HasPrefix(place, "line ") {
		words = rest
	}
	if strings.Contains(words, "exceeded max depth") {
		return &Error{Cause: "too-deep", Line: max(1, reportedLine(err)), Column: 1}
	}
	number := failingLine(src, err)
	line := textfile.Line(src, number)
	if pasted := pastedMistake(src, number); pasted != nil {
		return pasted
	}
	content := strings.TrimLeft(line, " \t")
	indent := len(line) - len(content)
	if tab := strings.IndexByte(line[:indent], '\t'); tab >= 0 {
		return &Error{Cause: "tab", Line: number, Column: tab + 1}
	}
	return &Error{Cause: causeOf(words, content), Line: number, Column: indent + 1, Detail: words}
}

// lookalikeLine has, before its value, a space or colon that is not the ASCII one.
var lookalikeLine = lazyPattern(`( *(?:- +)?[\w.-]*:?)([\x{a0}\x{3000}\x{ff1a}]).*`)

// pastedMistake names what a web page or a Chinese keyboard put on the failing line, or on the one
// above it: the parser reads such a line as text, and fails on the next.
func pastedMistake(src []byte, failing int) *Error {
	for number := max(1, failing-1); number <= failing; number++ {
		line := textfile.Line(src, number)
		if strings.HasPrefix(line, "```") {
			return &Error{Cause: "code-fence", Line: number, Column: 1}
		}
		if parts := lookalikeLine().FindStringSubmatch(line); parts != nil {
			return &Error{Cause: "lookalike", Line: number, Column: len(parts[1]) + 1, Detail: fmt.Sprintf("%U", []rune(parts[2])[0])}
		}
	}
	return nil
}

func causeOf(words, line string) string {
	switch {
	case strings.Contains(words, "unknown anchor"), strings.Contains(words, "alphabetic or numeric") && strings.Contains(line, "*"):
		return "alias"
	case strings.Contains(words, "end of stream"), strings.Contains(words, "escape"):
		return "quote"
	case strings.Contains(words, "expected ','"):
		return "bracket"
	case strings.Contains(words, "control characters"):
		return "control"
	case strings.Count(line, `"`)%2 == 1:
		return "quote"
	}
	return "syntax"
}

func reportedLine(err error) int {
	place, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: line "), ":")
	line, _ := strconv.Atoi(place)
	return line
}

// failingLine finds the first line at which the parser fails as it does on the whole text.
// The parser's own number is often where the enclosing block starts, far above the mistake.
func failingLine(src []byte, err error) int {
	var ends []int
	end := 0
	for line := range bytes.Lines(src) {
		end += len(line)
		ends = append(ends, end)
	}
	first := min(max(0, reportedLine(err)-1), len(ends)-1)
	found := first + sort.Search(len(ends)-1-first, func(i int) bool {
		_, _, prefixErr := decode(src[:ends[first+i]])
		return prefixErr != nil && prefixErr.Error() == err.Error()
	})
	return openQuoteLine(src, ends, found) + 1
}

// openQuoteLine moves back from a failing line to an earlier one whose quote was left open:
// such a string runs on to the next quote, and the parser fails only there.
func openQuoteLine(src []byte, ends []int, failing int) int {
	inQuote := func(line int) bool {
		_, _, err := decode(src[:ends[line]])
		return err != nil && strings.Contains(err.Error(), "end of stream")
	}
	const reach = 40
	line := failing
	for line > 0 && failing-line < reach && inQuote(line-1) {
		line--
	}
	return line
}
