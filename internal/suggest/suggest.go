// Package suggest finds the name that a mistyped word was meant to be.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the name closest to word, or "" when none is close enough to be a typo.
// Case, and the difference between "_" and "-", cost nothing.
func Nearest(word string, names []string) string {
	word = fold(word)
	best, bestDistance := "", len(word)/3+1
	if len(word) == 2 {
		bestDistance = 2
	}
	for _, name := range names {
		// People get the first letter right, so that settles a tie.
		distance := distance(word, fold(name))
		if distance < bestDistance || (distance == bestDistance && best != "" && startAlike(word, name) && !startAlike(word, best)) {
			best, bestDistance = name, distance
		}
	}
	return best
}

// Hint returns `; did you mean "name"?` to end an error with, or "" when no name is close.
func Hint(word string, names []string) string {
	if nearest := Nearest(word, names); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

func startAlike(word, name string) bool {
	return word != "" && strings.HasPrefix(fold(name), word[:1])
}

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(name), "_", "-")
}

// distance counts a swap of two letters as one slip, where Levenshtein counts two.
func distance(a, b string) int {
	if gap := max(len(a)-len(b), len(b)-len(a)); gap > len(a)/3+1 {
		return gap
	}
	edits := levenshtein.ComputeDistance(a, b)
	if edits == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return edits
}
