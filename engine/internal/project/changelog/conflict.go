package changelog

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// readSides decodes a changelog, and returns it once or, if it holds conflict markers, as each
// side of the conflict has it.
func readSides(raw []byte) ([][]byte, error) {
	text, _, err := textfile.Decode(raw)
	if err != nil {
		return nil, err
	}
	sides, err := conflictSides(LF(text))
	for i, side := range sides {
		sides[i] = yamldoc.Fix(side)
	}
	return sides, err
}

func isMarker(line []byte) bool {
	return yamldoc.ConflictMarker(line) > 0 || bytes.HasPrefix(line, []byte("|||||||"))
}

func conflictSides(text []byte) ([][]byte, error) {
	if yamldoc.ConflictMarker(text) == 0 {
		return [][]byte{text}, nil
	}
	// Markers come in this order; that of the common ancestor is optional.
	const both, first, ancestor, second = 0, 1, 2, 3
	var ours, theirs []byte
	part, number := both, 0
	for line := range bytes.Lines(text) {
		number++
		marker := string(line[:min(len(line), len("<<<<<<<"))])
		switch {
		case marker == "<<<<<<<" && part == both:
			part = first
		case marker == "|||||||" && part == first:
			part = ancestor
		case marker == "=======" && (part == first || part == ancestor):
			part = second
		case marker == ">>>>>>>" && part == second:
			part = both
		case yamldoc.ConflictMarker(line) > 0:
			return nil, fmt.Errorf("line %d: this conflict marker has no partner; run `git checkout --merge` on the file to get the conflict back", number)
		case part == both:
			ours, theirs = append(ours, line...), append(theirs, line...)
		case part == first:
			ours = append(ours, line...)
		case part == second:
			theirs = append(theirs, line...)
		}
	}
	if part != both {
		return nil, fmt.Errorf("line %d: the file ends inside a merge conflict", number)
	}
	return [][]byte{theirs, ours}, nil
}

// survivors returns the new entries of both sides of a conflict, each once. An entry of the
// ancestor that one side lacks was removed or reworded there, and does not come back.
func survivors(theirs, ours Diff, ancestor []byte) ([]Entry, error) {
	// Older entries say nothing about these: image bumps often repeat a description.
	var sinceBase, sinceAncestor []Entry
	if before, err := entriesOf(normal(ancestor), func([]byte) bool { return true }); err == nil && len(before) > 0 {
		sinceBase, sinceAncestor = without(before, ours.Base, sameText), without(ours.Base, before, sameText)
	}
	onlyTheirs, onlyOurs := without(theirs.Added, ours.Added, sameEntry), without(ours.Added, theirs.Added, sameEntry)
	added := without(slices.Concat(theirs.Added, onlyOurs), sinceAncestor, sameButForLink)
	if len(added) == 0 {
		return nil, ErrNothingLeft
	}
	oneSided := slices.Concat(onlyTheirs, onlyOurs)
	withdrawn := without(oneSided, without(oneSided, sinceBase, sameEntry), samePlace)
	return without(added, withdrawn, samePlace), nil
}

func sameText(a, b Entry) bool  { return bytes.Equal(a.Body(), b.Body()) }
func samePlace(a, b Entry) bool { return a.Section == b.Section }
