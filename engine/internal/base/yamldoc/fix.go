package yamldoc

import (
	"bytes"
	"reflect"
	"slices"
)

// Fix replaces stray tabs with spaces and drops a "---" that ends the file. It returns src itself
// unless the result is valid YAML and the tabs can mean only one thing.
func Fix(src []byte) []byte {
	fixed := src
	if rest, final := bytes.CutSuffix(bytes.TrimRight(src, " \t\r\n"), []byte("\n---")); final {
		fixed = append(slices.Clone(rest), '\n')
	}
	fixed = replaceTabs(fixed)
	if bytes.Equal(fixed, src) {
		return src
	}
	if _, err := Parse(fixed); err != nil {
		return src
	}
	return fixed
}

// tabWidths are the numbers of spaces that an indenting tab may stand for, the likeliest first.
var tabWidths = []int{2, 4, 8, 6, 1, 3, 5, 7, 10, 12, 14, 16}

// maxRuns bounds the work on one entry.
const maxRuns = 50

// tabbedLine is a line whose only stray tabs are those that indent it.
type tabbedLine struct {
	indent, rest []byte
	// run numbers, from 1, the stretches of lines that tabs indent. It is 0 for other lines.
	run int
}

// replaceTabs works on one top-level entry at a time, since it parses each several times.
func replaceTabs(src []byte) []byte {
	stray := translate(src).strayTabs
	if len(stray) == 0 {
		return src
	}
	var out []byte
	var entry []tabbedLine
	offset, runs := 0, 0
	for text := range bytes.Lines(slices.Clone(src)) {
		rest := bytes.TrimLeft(text, " \t")
		line := tabbedLine{indent: text[:len(text)-len(rest)], rest: rest}
		if startsEntry(text, Map) || startsEntry(text, List) {
			out, entry, runs = append(out, indentEntry(entry, runs)...), nil, 0
		}
		for ; len(stray) > 0 && stray[0] < offset+len(text); stray = stray[1:] {
			if at := stray[0] - offset; at >= len(line.indent) {
				text[at] = ' '
			} else if line.run == 0 {
				if len(entry) == 0 || entry[len(entry)-1].run == 0 {
					runs++
				}
				line.run = runs
			}
		}
		entry, offset = append(entry, line), offset+len(text)
	}
	return append(out, indentEntry(entry, runs)...)
}

// indentEntry replaces the indenting tabs of one entry. It keeps them if another width, for the
// whole entry or for one run of lines, would put a value somewhere else.
func indentEntry(lines []tabbedLine, runs int) []byte {
	unchanged := joinLines(lines, func(int) int { return 0 })
	if runs == 0 || runs > maxRuns {
		return unchanged
	}
	var best reading
	for _, width := range tabWidths {
		best.consider(joinLines(lines, func(int) int { return width }), width)
	}
	usual := best.width
	for odd := 1; odd <= runs && usual > 0; odd++ {
		for _, width := range tabWidths {
			best.consider(joinLines(lines, func(run int) int {
				if run == odd {
					return width
				}
				return usual
			}), width)
		}
	}
	if best.root == nil || best.ambiguous {
		return unchanged
	}
	return best.text
}

// reading is the best way found so far to indent an entry.
type reading struct {
	text      []byte
	width     int
	root      *Node
	ambiguous bool
}

// consider prefers the text with the most values: a line that is indented too far becomes part of
// the value above it, which nobody means.
func (r *reading) consider(text []byte, width int) {
	switch document, err := Parse(text); {
	case err != nil:
	case r.root == nil || document.Root.Size() > r.root.Size():
		*r = reading{text: text, width: width, root: document.Root}
	case document.Root.Size() == r.root.Size() && !reflect.DeepEqual(document.Root.Data(), r.root.Data()):
		r.ambiguous = true
	}
}

// joinLines writes each indenting tab as the spaces that widthOf gives its run, or for 0 as a tab.
func joinLines(lines []tabbedLine, widthOf func(run int) int) []byte {
	var text []byte
	for _, line := range lines {
		indent := line.indent
		if width := widthOf(line.run); line.run > 0 && width > 0 {
			indent = bytes.ReplaceAll(indent, []byte("\t"), bytes.Repeat([]byte(" "), width))
		}
		text = append(append(text, indent...), line.rest...)
	}
	return text
}
