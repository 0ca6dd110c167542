package prefilter

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	// maxSpellings bounds how far alternatives and small classes are multiplied out.
	maxSpellings = 48
	// maxClass is the largest class that is spelt out: the digits.
	maxClass = 10
)

// Literals returns strings of which every match of re contains at least one,
// ASCII case aside. A pattern that needs no fixed text gives the empty string.
func Literals(re *syntax.Regexp) []string {
	return analyse(re).texts
}

// need is the text that a part of a pattern cannot match without.
type need struct {
	texts []string
	// whole says that a match is one of texts, and does not just contain one.
	whole bool
}

func nothing() need { return need{texts: []string{""}} }

func exactly(texts ...string) need { return need{texts: texts, whole: true} }

func analyse(re *syntax.Regexp) need {
	switch re.Op {
	case syntax.OpLiteral:
		return literal(re.Rune)
	case syntax.OpCharClass:
		return class(re.Rune)
	case syntax.OpCapture:
		return analyse(re.Sub[0])
	case syntax.OpConcat:
		return sequence(analyseAll(re.Sub))
	case syntax.OpAlternate:
		return either(analyseAll(re.Sub))
	case syntax.OpQuest:
		return either([]need{exactly(""), analyse(re.Sub[0])})
	case syntax.OpPlus, syntax.OpRepeat:
		if re.Op == syntax.OpPlus || re.Min > 0 {
			return need{texts: analyse(re.Sub[0]).texts}
		}
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText,
		syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return exactly("")
	}
	return nothing()
}

func analyseAll(parts []*syntax.Regexp) []need {
	needs := make([]need, len(parts))
	for i, part := range parts {
		needs[i] = analyse(part)
	}
	return needs
}

// literal leaves out the runes that other bytes can match: non-ASCII letters
// with a second case, and U+FFFD, which stands for any invalid byte.
func literal(runes []rune) need {
	cut := slices.IndexFunc(runes, func(r rune) bool {
		return r >= utf8.RuneSelf && (r == utf8.RuneError || !utf8.ValidRune(r) || unicode.SimpleFold(r) != r)
	})
	if cut >= 0 {
		return sequence([]need{literal(runes[:cut]), nothing(), literal(runes[cut+1:])})
	}
	return exactly(string(runes))
}

// class spells out a class of a few ASCII characters, given as pairs of bounds.
func class(bounds []rune) need {
	var texts []string
	for pair := range slices.Chunk(bounds, 2) {
		if pair[1] >= utf8.RuneSelf || len(texts)+int(pair[1]-pair[0]) >= maxClass {
			return nothing()
		}
		for r := pair[0]; r <= pair[1]; r++ {
			texts = append(texts, string(r))
		}
	}
	if texts == nil {
		return nothing()
	}
	return exactly(texts...)
}

func either(options []need) need {
	all := need{whole: true}
	for _, option := range options {
		all.texts = append(all.texts, option.texts...)
		all.whole = all.whole && option.whole
	}
	return all
}

// sequence joins neighbouring whole parts and keeps the most telling stretch.
func sequence(parts []need) need {
	best, stretch, whole := []string{""}, []string{""}, true
	for _, part := range parts {
		switch {
		case !part.whole:
			best, stretch, whole = longer(longer(best, stretch), part.texts), []string{""}, false
		case len(stretch)*len(part.texts) > maxSpellings:
			best, stretch, whole = longer(best, stretch), part.texts, false
		default:
			stretch = joined(stretch, part.texts)
		}
	}
	if whole {
		return exactly(stretch...)
	}
	return need{texts: longer(best, stretch)}
}

func joined(heads, tails []string) []string {
	texts := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			texts = append(texts, head+tail)
		}
	}
	return texts
}

func longer(a, b []string) []string {
	if Shortest(b) > Shortest(a) {
		return b
	}
	return a
}

// Shortest returns the length in bytes of the shortest of texts, or 0 if there are none.
func Shortest(texts []string) int {
	if len(texts) == 0 {
		return 0
	}
	return len(slices.MinFunc(texts, func(a, b string) int { return len(a) - len(b) }))
}
