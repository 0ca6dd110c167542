// Package prefilter finds the few places in a large text where any of many
// regular expressions could match, by the literal text that each one needs.
//
// It samples four bytes at every fourth position and looks them up in a table.
// A literal of seven bytes or more always covers one whole sample, so nothing
// is missed and the cost does not grow with the number of patterns. Shorter
// literals shorten the step.
package prefilter

import "encoding/binary"

const (
	sampleSize  = 4
	longestStep = 4
	// FullSpeed is the literal length from which a pattern does not slow the filter.
	FullSpeed = sampleSize + longestStep - 1

	// caseBit is set in every compared byte, which makes both ASCII cases equal.
	// It also equates some punctuation, which only costs a spurious hit.
	caseBit  = 0x20
	caseBits = 0x20202020
	slotBits = 16
)

// Filter searches for the literals of a fixed list of patterns. It is safe for concurrent use.
type Filter struct {
	// Unfiltered lists the patterns with too little fixed text. They give no
	// hits and must be tried on everything.
	Unfiltered []int

	step int
	// used repeats which slots are filled, small enough to stay in the processor's cache.
	used  [1 << slotBits]bool
	slots [1 << slotBits]int32
	// entries holds the chains that slots begin; index 0 ends a chain.
	entries []entry
}

type entry struct {
	sample  uint32
	next    int32
	offset  int // of the sample in literal
	literal string
	pattern int
}

// Hit says that a literal of a pattern covers a position of the text.
type Hit struct {
	Position int
	Pattern  int
}

// New builds a filter from the [Literals] of each pattern.
func New(patterns [][]string) *Filter {
	f := &Filter{step: longestStep, entries: make([]entry, 1, 8*len(patterns)+1)}
	for _, literals := range patterns {
		if shortest := Shortest(literals); shortest >= sampleSize {
			f.step = min(f.step, shortest-sampleSize+1)
		}
	}
	for pattern, literals := range patterns {
		if Shortest(literals) < sampleSize {
			f.Unfiltered = append(f.Unfiltered, pattern)
			continue
		}
		for _, literal := range literals {
			f.add(pattern, literal)
		}
	}
	return f
}

// add enters one sample for each alignment that the literal can have in a text.
func (f *Filter) add(pattern int, literal string) {
	for first := range f.step {
		offset := rarest(literal, first, f.step)
		sample := sampleOf([]byte(literal[offset : offset+sampleSize]))
		slot := slotOf(sample)
		f.entries = append(f.entries, entry{sample, f.slots[slot], offset, literal, pattern})
		f.slots[slot], f.used[slot] = int32(len(f.entries)-1), true
	}
}

// rarest picks, among the offsets of one alignment, the sample least likely in ordinary text.
func rarest(literal string, first, step int) int {
	best, bestRarity := first, -1
	for offset := first; offset+sampleSize <= len(literal); offset += step {
		sum := 0
		for i := range sampleSize {
			sum += rarity[literal[offset+i]|caseBit]
		}
		if sum > bestRarity {
			best, bestRarity = offset, sum
		}
	}
	return best
}

var rarity = func() (ranks [256]int) {
	for rank, char := range " e0tain1orsc:lupdgmhf.kbvwyxqjz" {
		ranks[char] = rank
	}
	return ranks
}()

// Find appends the hits in text to hits, in order of position.
func (f *Filter) Find(text []byte, hits []Hit) []Hit {
	for at := f.skip(text, 0); at+sampleSize <= len(text); at = f.skip(text, at+f.step) {
		sample := sampleOf(text[at:])
		for i := f.slots[slotOf(sample)]; i != 0; i = f.entries[i].next {
			if e := &f.entries[i]; e.sample == sample && at >= e.offset && hasPrefix(text[at-e.offset:], e.literal) {
				hits = append(hits, Hit{at, e.pattern})
			}
		}
	}
	return hits
}

// skip is the hot loop: it passes over samples that belong to no literal.
func (f *Filter) skip(text []byte, at int) int {
	step, used := f.step, &f.used
	for at+sampleSize <= len(text) && !used[slotOf(sampleOf(text[at:at+sampleSize]))] {
		at += step
	}
	return at
}

func sampleOf(text []byte) uint32 { return binary.LittleEndian.Uint32(text) | caseBits }

func slotOf(sample uint32) uint32 { return sample * 0x9E3779B1 >> (32 - slotBits) }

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
