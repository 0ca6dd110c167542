package classify

import (
	"bytes"
	"slices"
)

// maxPassageLines bounds what a passage that never ends can mute.
const maxPassageLines = 300

// passage is the run of lines that a signature with "while" mutes after its own, such as the rest
// of a traced command. Passages do not nest.
type passage struct {
	opener *signature
	// pattern is the number of the pattern that opened it, and start its line.
	pattern, start int
}

// covers returns the opener if a message is in the passage, and moves on past the message.
func (p *passage) covers(m message, line int, known answers) *signature {
	opener := p.opener
	// Patterns ask with their own numbers, so these two are negative.
	goesOn, ends := -2*p.pattern-1, -2*p.pattern-2
	if opener == nil || line > p.start+maxPassageLines ||
		!known.ask(goesOn, m, func() bool { return m.matchesAny(opener.while) && !m.matchesAny(opener.unless) }) {
		p.opener = nil
		return nil
	}
	if opener.until != nil && known.ask(ends, m, func() bool { return m.matchesAny(opener.until) }) {
		p.opener = nil
	}
	return opener
}

// beginsLine says whether a line starts with one of the signature's "begins".
func (s *signature) beginsLine(line []byte) bool {
	return slices.ContainsFunc(s.begins, func(start string) bool { return bytes.HasPrefix(line, []byte(start)) })
}
