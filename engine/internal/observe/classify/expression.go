package classify

import (
	"regexp"
	"regexp/syntax"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
)

// expression is a regular expression that ignores case. Most never meet a
// line that holds their literals, so each is compiled on first use.
type expression struct {
	literals []string
	mayMatch func() func(message []byte) bool
	compiled func() *regexp.Regexp
}

func newExpression(text string) (*expression, error) {
	parsed, err := syntax.Parse(text, syntax.Perl|syntax.FoldCase)
	if err != nil {
		return nil, err
	}
	return &expression{
		literals: prefilter.Literals(parsed),
		mayMatch: sync.OnceValue(func() func([]byte) bool { return prefilter.Needs(parsed) }),
		// The flag is the parser's own way to ignore case, and parsing is the only step that can fail.
		compiled: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + text) }),
	}, nil
}

func (e *expression) matchesEveryLine() bool {
	return prefilter.Shortest(e.literals) == 0 && e.find(nil) >= 0 && e.find([]byte{0}) >= 0
}

// find returns the byte at which the first match starts, or -1.
func (e *expression) find(message []byte) int {
	if !e.mayMatch()(message) {
		return -1
	}
	if span := e.compiled().FindIndex(message); span != nil {
		return span[0]
	}
	return -1
}
