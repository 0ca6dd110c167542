package classify

import "slices"

const (
	// trustedAfter is how often an expression must give one answer for a form before it is no longer run on it.
	trustedAfter = 16
	// maxAnswers bounds the memory of remembered answers.
	maxAnswers = 1 << 15
)

// message is one line of a log, or one redraw of a progress bar.
type message struct {
	text []byte
	// shape is a hash of the text with numbers, ids and times masked. form also covers the
	// spacing and the short numbers, which may be status or exit codes.
	shape, form uint64
	// answers is shared by the messages of a file. With nil, every expression is run.
	answers map[question]answer
}

type question struct {
	expression *expression
	form       uint64
}

type answer struct {
	matches bool
	// times is negative once the form has had both answers.
	times int
}

func newMessage(text []byte, answers map[question]answer) message {
	shape, details := fingerprint(text)
	return message{text, shape, mix(shape, details), answers}
}

// matches spares a log that repeats one error a million times from running expressions as often.
func (m message) matches(e *expression) bool {
	key := question{e, m.form}
	known := m.answers[key]
	if known.times >= trustedAfter {
		return known.matches
	}
	matches := e.find(m.text) >= 0
	if m.answers == nil || known.times < 0 {
		return matches
	}
	if known.times > 0 && known.matches != matches {
		known.times = -2
	}
	if len(m.answers) >= maxAnswers {
		clear(m.answers)
	}
	m.answers[key] = answer{matches, known.times + 1}
	return matches
}

func (m message) matchesAny(expressions []*expression) bool {
	return slices.ContainsFunc(expressions, m.matches)
}

// The kinds of byte, as bits, so that a word's kinds can be gathered with "or".
const (
	digit = 1 << iota
	hexLetter
	otherLetter
	// joiner stands between the parts of a time, an address or an id.
	joiner
)

var kinds = func() (table [256]uint8) {
	for kind, members := range map[uint8]string{
		digit: "0123456789", hexLetter: "abcdefABCDEF", joiner: ".,:-_/",
		otherLetter: "ghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ",
	} {
		for _, member := range []byte(members) {
			table[member] = kind
		}
	}
	return table
}()

// mix is a step of the FNV-1a hash.
func mix(hash, value uint64) uint64 { return (hash ^ value) * 0x100000001b3 }

// fingerprint hashes a text in which every word with a digit, or of four or more hex letters, is
// masked, and masked words that are joined count as one. details hashes the spacing and the
// masked numbers that stand alone and have at most three digits.
func fingerprint(text []byte) (shape, details uint64) {
	const basis, mask = 0xcbf29ce484222325, 1 << 8
	shape, details = basis, basis
	beforeMask, maskEnd := shape, -2
	for i := 0; i < len(text); {
		start, word, seen := i, shape, uint8(0)
		for ; i < len(text) && kinds[text[i]]&^joiner != 0; i++ {
			word, seen = mix(word, uint64(text[i])), seen|kinds[text[i]]
		}
		switch {
		case i == start:
			if text[i] == ' ' && i > 0 && text[i-1] == ' ' {
				details = mix(details, shape)
			} else {
				shape = mix(shape, uint64(text[i]))
			}
			i++
		case seen&digit == 0 && (seen != hexLetter || i-start < 4):
			shape = word
		case start == maskEnd+1 && kinds[text[maskEnd]] == joiner:
			shape, maskEnd = mix(beforeMask, mask), i
		default:
			if joined := i+1 < len(text) && kinds[text[i]] == joiner && kinds[text[i+1]] == digit; seen == digit && i-start <= 3 && !joined {
				for _, b := range text[start:i] {
					details = mix(details, uint64(b))
				}
			}
			beforeMask, shape, maskEnd = shape, mix(shape, mask), i
		}
	}
	return shape, details
}
