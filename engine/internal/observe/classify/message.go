package classify

import (
	"bytes"
	"slices"
)

const (
	// trustedAfter is how often a question must get one answer for a form before it is no longer asked of it.
	trustedAfter = 8
	// maxAnswers bounds the memory of remembered answers.
	maxAnswers = 1 << 15
)

// message is one line of a log, or one redraw of a progress bar.
type message struct {
	text []byte
	// shape is a hash of the text with numbers, ids and times masked. form also covers the
	// spacing, the size of each number, and the short ones, which may be status or exit codes.
	shape, form uint64
}

// nextMessage cuts the first message from a line.
func nextMessage(line []byte) (m message, rest []byte) {
	text, rest, _ := bytes.Cut(bytes.TrimRight(line, "\r\n"), []byte("\r"))
	text = foldable(text)
	shape, details := fingerprint(text)
	return message{text, shape, mix(shape, details)}, rest
}

func (m message) matches(e *expression) bool { return e.find(m.text) >= 0 }

func (m message) matchesAny(expressions []*expression) bool {
	return slices.ContainsFunc(expressions, m.matches)
}

// answers spares a log that repeats one error a million times from running expressions as often.
// Its keys are hashes of a question's number and a message's form.
type answers map[uint64]answer

type answer struct {
	yes bool
	// times is negative once the form has had both answers.
	times int8
}

func (a answers) ask(question int, m message, decide func() bool) bool {
	key := mix(m.form, uint64(question))
	known := a[key]
	if known.times >= trustedAfter {
		return known.yes
	}
	yes := decide()
	if len(a) >= maxAnswers {
		clear(a)
	}
	if known.times < 0 || known.times > 0 && known.yes != yes {
		a[key] = answer{times: -1}
	} else {
		a[key] = answer{yes, known.times + 1}
	}
	return yes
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
// masked, and masked words that are joined count as one. details hashes the spacing and the numbers' outlines.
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
			if seen == digit {
				joined := i+1 < len(text) && kinds[text[i]] == joiner && kinds[text[i+1]] == digit
				details = mix(details, outline(text[start:i], joined))
			}
			beforeMask, shape, maskEnd = shape, mix(shape, mask), i
		}
	}
	return shape, details
}

// outline is what a pattern may ask of a number: the digits of a short one that is not the start
// of a time or a decimal, and of any other only its length and whether it is 0.
func outline(digits []byte, joined bool) (value uint64) {
	if len(digits) > 3 || joined && string(digits) != "0" {
		return uint64(min(len(digits), 4))
	}
	for _, b := range digits {
		value = value<<8 | uint64(b)
	}
	return value
}
