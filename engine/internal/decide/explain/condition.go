package explain

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxValueWidth keeps a list of jobs from filling the screen.
const maxValueWidth = 48

// stop is the furthest condition that a definition reached.
type stop struct {
	// index counts compiled expressions, and passed the source's conditions.
	index, passed int
	condition     *ast.Location
	// source is the condition as it was parsed. It is nil when a value of the proposal is undefined.
	source *ast.Expr
	// shown is the part of the condition that is shown with values: all but the left of an assignment.
	shown    span
	operands []operand
}

// operand is a term of a condition. With neither a value nor a document it is undefined.
type operand struct {
	at    span
	value ast.Value
	// document is a reference into data, which the tracer does not show and lookUp resolves.
	document ast.Ref
}

// span is a range of bytes in a source file.
type span struct{ start, end int }

func spanOf(location *ast.Location) span {
	if location == nil {
		return span{}
	}
	return span{location.Offset, location.Offset + len(location.Text)}
}

func (s span) holds(other span) bool { return s.start <= other.start && other.end <= s.end }

// refer returns the operand for a reference, unless that ranges over several values.
func refer(at span, ref ast.Ref, input *ast.Term) (operand, bool) {
	if len(ref) == 0 || !ref.IsGround() {
		return operand{}, false
	}
	root := ref[0]
	switch {
	case root.Equal(ast.DefaultRootDocument):
		return operand{at: at, document: ref}, true
	case root.Equal(ast.InputRootDocument):
		root = input
	case !root.IsGround():
		return operand{}, false
	}
	value, _ := root.Value.Find(ref[1:]) // What is not found is undefined.
	return operand{at: at, value: value}, true
}

// lookUp resolves the references into data of all stops, in one query.
func lookUp(ctx context.Context, p *policy.Policy, input ast.Value, stops []*stop) error {
	var operands []*operand
	var queries []string
	for _, s := range stops {
		for i, o := range s.operands {
			if o.document != nil {
				operands, queries = append(operands, &s.operands[i]), append(queries, fmt.Sprintf("[x | x := %s]", o.document))
			}
		}
	}
	var answers [][]json.RawMessage
	if err := p.Eval(ctx, "["+strings.Join(queries, ", ")+"]", input, &answers); err != nil {
		return err
	}
	for i, answer := range answers {
		if operands[i].document = nil; len(answer) == 0 {
			continue
		}
		var err error
		if operands[i].value, err = policy.Value(answer[0]); err != nil {
			return err
		}
	}
	return nil
}

// defined is true when every term of the condition has a value.
func (s *stop) defined() bool {
	return !slices.ContainsFunc(s.operands, func(o operand) bool { return o.value == nil })
}

// text is the condition as it is written, on one line.
func (s *stop) text() string { return oneLine(s.slice(spanOf(s.condition))) }

// filled is the condition with its outermost terms replaced by their values, or "" if none is known.
func (s *stop) filled() string {
	slices.SortStableFunc(s.operands, func(a, b operand) int { return cmp.Or(a.at.start-b.at.start, b.at.end-a.at.end) })
	var out strings.Builder
	rest := s.shown
	for _, o := range s.operands {
		if o.document == nil && o.at.start < o.at.end && rest.holds(o.at) {
			out.WriteString(s.slice(span{rest.start, o.at.start}) + show(o.value))
			rest.start = o.at.end
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return oneLine(out.String() + s.slice(rest))
}

func (s *stop) slice(part span) string {
	return string(s.condition.Text[part.start-s.condition.Offset : part.end-s.condition.Offset])
}

func show(value ast.Value) string {
	if value == nil {
		return "undefined"
	}
	// The first keys of an object, in the order of the alphabet, tell nothing.
	if _, object := value.(ast.Object); object && len(value.String()) > maxValueWidth {
		return "{…}"
	}
	return inert.Shorten(value.String(), maxValueWidth)
}

func oneLine(source string) string {
	var lines []string
	for line := range strings.Lines(source) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, " ")
}
