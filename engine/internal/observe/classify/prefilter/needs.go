package prefilter

import (
	"bytes"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// Needs returns a quick test that is false only for a text that re cannot match. The filter finds
// one literal of a pattern; this asks for all the others, at a fraction of the cost of running it.
func Needs(re *syntax.Regexp) func(text []byte) bool {
	holds := needs(re)
	return func(text []byte) bool { return holds(folded(text)) }
}

func needs(re *syntax.Regexp) func(text []byte) bool {
	var parts []func([]byte) bool
	for _, sub := range re.Sub {
		parts = append(parts, needs(sub))
	}
	switch re.Op {
	case syntax.OpLiteral:
		if !slices.ContainsFunc(re.Rune, func(r rune) bool { return r >= utf8.RuneSelf }) {
			literal := folded([]byte(string(re.Rune)))
			return func(text []byte) bool { return bytes.Contains(text, literal) }
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		return func(text []byte) bool {
			return !slices.ContainsFunc(parts, func(part func([]byte) bool) bool { return !part(text) })
		}
	case syntax.OpAlternate:
		return func(text []byte) bool {
			return slices.ContainsFunc(parts, func(part func([]byte) bool) bool { return part(text) })
		}
	}
	return func([]byte) bool { return true }
}

func folded(text []byte) []byte {
	out := make([]byte, len(text))
	for i, b := range text {
		out[i] = b | caseBit
	}
	return out
}
