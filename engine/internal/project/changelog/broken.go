package changelog

import (
	"bytes"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// FirstError returns the first reason why a changelog does not parse, or nil.
func FirstError(text []byte) *yamldoc.Error {
	sections, err := yamldoc.Sections(text, yamldoc.List, func([]byte) bool { return true })
	if err != nil {
		return err
	}
	return yamldoc.FirstError(text, sections)
}

// Salvage splits a changelog that does not parse into its sound entries and the broken text
// between them. Conflict markers count as empty lines.
func Salvage(text []byte) []Entry {
	return slices.DeleteFunc(pieces(withoutMarkers(text, "\n")), Entry.isEmpty)
}

func withoutMarkers(text []byte, replacement string) []byte {
	var out []byte
	for line := range bytes.Lines(text) {
		if isMarker(line) {
			line = []byte(replacement)
		}
		out = append(out, line...)
	}
	return out
}

// pieces cuts a text where an entry starts in the first column. All of the text is in some piece.
func pieces(text []byte) []Entry {
	var found []Entry
	start, firstLine, index := 0, 1, 0
	cut := func(end int) {
		for start < end {
			piece := soundStart(text, start, end, firstLine)
			if piece.Index = index; !piece.isEmpty() {
				index++
			}
			found = append(found, piece)
			start, firstLine = start+len(piece.Text), firstLine+bytes.Count(piece.Text, []byte("\n"))
		}
	}
	// Comments go with the entry directly below them.
	offset, comments := 0, 0
	for line := range bytes.Lines(text) {
		if rest, dash := bytes.CutPrefix(line, []byte("- ")); dash && (startsField(rest) || bytes.HasPrefix(rest, []byte("{"))) {
			cut(comments)
		}
		if offset += len(line); line[0] != '#' {
			comments = offset
		}
	}
	cut(len(text))
	return found
}

// soundStart returns text[start:end] as one piece or, if that is broken, the complete entry that it
// starts with. So a misindented entry does not make the one above it look broken.
func soundStart(text []byte, start, end, firstLine int) Entry {
	whole := Entry{Section: yamldoc.Item(text, start, end, firstLine)}
	if !whole.isBroken() {
		return whole
	}
	offset, linked := start, false
	for line := range bytes.Lines(whole.Text) {
		content := bytes.TrimSpace(line)
		if linked && !continuesEntry(content) {
			first := Entry{Section: yamldoc.Item(text, start, offset, firstLine)}
			if !first.isBroken() && first.Node().Get(keysField) != nil && first.Node().Get(descriptionField) != nil {
				return first
			}
			break
		}
		offset, linked = offset+len(line), linked || bytes.HasPrefix(content, []byte(linkField+":"))
	}
	return whole
}

// continuesEntry tells whether a trimmed line below a link may be one more field of the same entry.
func continuesEntry(line []byte) bool {
	return len(line) == 0 || line[0] == '#' ||
		(!bytes.Contains(line, []byte(keysField+":")) && (line[0] == '-' || startsField(line)))
}

func startsField(text []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz-"), []byte(":"))
}

// isEmpty tells a piece that holds only comments and white space.
func (e Entry) isEmpty() bool {
	if e.Node() != nil {
		return false
	}
	document, err := yamldoc.Parse(e.Text)
	return err == nil && document.Root.Kind == yamldoc.Null
}

func (e Entry) isBroken() bool {
	return (len(SyntaxErrors(e.Parse())) > 0 || e.Node().Kind != yamldoc.Map) && !e.isEmpty()
}

// separate returns the text of a broken base that is history like any other, and the pieces that
// a repair may rewrite: those that are broken, and those that only one side of a conflict has.
// The Index of such a piece is that of the sound entry above it.
func separate(base, head []byte) (sound []byte, damaged []Entry) {
	sides, err := conflictSides(base)
	// Markers that are unpaired, or that the change only deletes, have no sides to choose from.
	if plain := withoutMarkers(base, ""); err != nil || bytes.HasPrefix(words(head), words(plain)) {
		sides = [][]byte{plain}
	}
	first := pieces(sides[0])
	last := first
	if len(sides) > 1 {
		last = pieces(sides[1])
	}
	unpaired := map[string]int{}
	for _, piece := range last {
		unpaired[string(piece.Body())]++
	}
	index := -1
	for _, piece := range first {
		unpaired[string(piece.Body())]--
		switch {
		case piece.isEmpty():
			sound = append(sound, piece.Text...)
		case piece.isBroken() || unpaired[string(piece.Body())] < 0:
			damaged = append(damaged, Entry{Section: piece.Section, Index: index})
		default:
			sound = append(sound, piece.Text...)
			index++
		}
	}
	for _, piece := range last {
		if unpaired[string(piece.Body())]--; unpaired[string(piece.Body())] >= 0 && !piece.isEmpty() {
			damaged = append(damaged, Entry{Section: piece.Section, Index: min(piece.Index-1, index)})
		}
	}
	return sound, damaged
}
