// Package edit changes a config's image and memory knobs, and no other byte: comments, quoting,
// flow style and anchors stay. Each function returns the files that it changed.
package edit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// splice replaces the bytes from start to end of a file's text.
type splice struct {
	start, end int
	text       string
}

// splices gathers the changes to several files.
type splices struct {
	files   map[string]project.File
	changes map[string][]splice
}

func newSplices() splices {
	return splices{files: map[string]project.File{}, changes: map[string][]splice{}}
}

// add ignores a change that it already has: aliases and rows lead to one place several times.
func (s splices) add(file project.File, change splice) {
	if !slices.Contains(s.changes[file.Path], change) && string(file.Text[change.start:change.end]) != change.text {
		s.files[file.Path], s.changes[file.Path] = file, append(s.changes[file.Path], change)
	}
}

func (s splices) apply() (tree.Files, error) {
	edited := tree.Files{}
	for path, changes := range s.changes {
		file := s.files[path]
		slices.SortStableFunc(changes, func(a, b splice) int { return cmp.Compare(a.start, b.start) })

		var out bytes.Buffer
		out.Write(file.Raw[:len(file.Raw)-len(file.Text)]) // a byte order mark
		done := 0
		for _, change := range changes {
			if change.start < done {
				return nil, fmt.Errorf("%s: two edits overlap", path)
			}
			out.Write(file.Text[done:change.start])
			out.WriteString(change.text)
			done = change.end
		}
		edited[path] = append(out.Bytes(), file.Text[done:]...)
	}
	return edited, nil
}
