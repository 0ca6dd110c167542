package changelog

import (
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// droppedLines lists what a fix leaves out of the current text, apart from conflict markers.
func droppedLines(current, fixed []byte, diffs []Diff) []string {
	// An edit is compared with its own entry: the same line may come back elsewhere in the file.
	var undone []string
	for _, d := range diffs {
		var side []string
		for _, pair := range d.Edited {
			side = append(side, textfile.MissingLines(pair.After.Text, pair.Before.Text)...)
		}
		undone = append(undone, textfile.MissingLines(joined(side), joined(undone))...)
	}
	current = withoutMarkers(current, "")
	return append(undone, textfile.MissingLines(current, slices.Concat(fixed, []byte("\n"), joined(undone)))...)
}

func joined(lines []string) []byte { return []byte(strings.Join(lines, "\n")) }
