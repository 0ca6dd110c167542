// Package prefilter finds the few places in a large text where any of many
// regular expressions could match, by the literal text that each one needs.
//
// It samples five bytes at every third position and looks them up in a table.
// A literal of seven bytes or more always covers one whole sample, so nothing
// is missed and the cost does not grow with the number of patterns. Shorter
// literals make the step and the sample shorter.
package prefilter

import (
	"encoding/binary"
	"slices"
	"strings"
)

const (
	// FullSpeed is the literal length from which a pattern does not slow the filter.
	FullSpeed = 7

	longestSample  = 5
	shortestSample = 3
	wordSize       = 8
	slotBits       = 18
	buckets        = 1 << 12

	// caseBit is set in every compared byte, which makes both ASCII cases equal.
	// It also equates some punctuation, which only costs a spurious hit.
	caseBit  = 0x20
	caseBits = 0x2020202020202020
)

// Filter searches for the literals of a fixed list of patterns. It is safe for concurrent use.
type Filter struct {
	// Unfiltered lists the patterns with too little fixed text. They give no
	// hits and must be tried on everything.
	Unfiltered []int

	step int
	// mask keeps the bytes of a word that belong to a sample.
	mask uint64
	// used rules out most samples more quickly than entries can.
	used    [1 << slotBits]bool
	entries [buckets][]entry
}

type entry struct {
	sample  uint64
	literal string
	offset  int // of the sample in literal
	pattern int
}

// Hit says that a literal of a pattern covers a position of the text.
type Hit struct {
	Position int
	Pattern  int
}

// New builds a filter from the [Literals] of each pattern.
func New(patterns [][]string) *Filter {
	f := &Filter{}
	covered := FullSpeed
	for pattern, literals := range patterns {
		if shortest := Shortest(literals); shortest >= shortestSample {
			covered = min(covered, shortest)
		} else {
			f.Unfiltered = append(f.Unfiltered, pattern)
		}
	}
	size := min(covered, longestSample)
	f.step, f.mask = covered-size+1, 1<<(8*size)-1

	for pattern, literals := range patterns {
		if !slices.Contains(f.Unfiltered, pattern) {
			for _, literal := range literals {
				f.add(pattern, literal, size)
			}
		}
	}
	return f
}

// add enters one sample for each alignment that the literal can have in a text.
func (f *Filter) add(pattern int, literal string, size int) {
	for first := range f.step {
		offset := acrossWords(literal, first, f.step, size)
		sample := f.sample([]byte(literal[offset : offset+size]))
		slot := slotOf(sample)
		f.used[slot] = true
		f.entries[slot%buckets] = append(f.entries[slot%buckets], entry{sample, literal, offset, pattern})
	}
}

// acrossWords picks the last sample of an alignment that has a space in its
// middle, or else the last. Healthy output shares many words with error
// messages, but few pairs of words, and mostly at their start.
func acrossWords(literal string, first, step, size int) int {
	last := first + (len(literal)-size-first)/step*step
	for offset := last; offset >= 0; offset -= step {
		if strings.Contains(literal[offset+1:offset+size-1], " ") {
			return offset
		}
	}
	return last
}

// Find appends the hits in text to hits, in order of position.
func (f *Filter) Find(text []byte, hits []Hit) []Hit {
	for at := f.skip(text, 0); at < len(text); at = f.skip(text, at+f.step) {
		sample := f.sample(text[at:])
		for _, e := range f.entries[slotOf(sample)%buckets] {
			if e.sample == sample && at >= e.offset && hasPrefix(text[at-e.offset:], e.literal) {
				hits = append(hits, Hit{at, e.pattern})
			}
		}
	}
	return hits
}

// skip is the hot loop: it passes over samples that belong to no literal, up to the last whole word.
//
//go:noinline
func (f *Filter) skip(text []byte, at int) int {
	step, mask, used := f.step, f.mask, &f.used
	for ; at <= len(text)-wordSize; at += step {
		if used[slotOf((binary.LittleEndian.Uint64(text[at:at+wordSize:at+wordSize])|caseBits)&mask)] {
			break
		}
	}
	return at
}

// sample reads the start of text, which may be shorter than a word.
func (f *Filter) sample(text []byte) uint64 {
	if len(text) < wordSize {
		var word [wordSize]byte
		copy(word[:], text)
		text = word[:]
	}
	return (binary.LittleEndian.Uint64(text) | caseBits) & f.mask
}

func slotOf(sample uint64) uint64 { return sample * 0x9E3779B97F4A7C15 >> (64 - slotBits) }

func hasPrefix(text []byte, literal string) bool {
	if len(text) < len(literal) {
		return false
	}
	for i := range len(literal) {
		if text[i]|caseBit != literal[i]|caseBit {
			return false
		}
	}
	return true
}
