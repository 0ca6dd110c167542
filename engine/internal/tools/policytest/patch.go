package policytest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

// applyPatch returns a tree after a patch. It works in memory, since the patch may be a stranger's.
func applyPatch(base tree.Files, patch string) (tree.Files, error) {
	edits, _, err := gitdiff.Parse(strings.NewReader(patch))
	if err != nil {
		return nil, fmt.Errorf("the patch does not parse: %s", strings.TrimPrefix(err.Error(), "gitdiff: "))
	}
	if len(edits) == 0 && strings.TrimSpace(patch) != "" {
		return nil, errors.New("the patch changes no file; write it as git diff does")
	}
	head := maps.Clone(base)
	for _, edit := range edits {
		from, to := edit.OldName, edit.NewName
		if !strings.Contains(patch, "diff --git ") { // Only then does the parser drop "a/" and "b/".
			to = strings.TrimPrefix(to, "b/")
			from = cmp.Or(to, strings.TrimPrefix(from, "a/"))
		}
		if err := applyEdit(head, from, to, edit); err != nil {
			return nil, fmt.Errorf("the patch does not apply to %s: %w", cmp.Or(from, to), err)
		}
	}
	return head, nil
}

func applyEdit(files tree.Files, from, to string, edit *gitdiff.File) error {
	old, exists := files[from]
	_, taken := files[to]
	switch {
	case edit.IsBinary:
		return errors.New("it is binary")
	case !edit.IsDelete && !fs.ValidPath(to):
		return fmt.Errorf("%q is no path from the repository's root", to)
	case edit.IsNew && taken:
		return errors.New("the file exists already")
	case !edit.IsNew && !exists:
		return errors.New(`there is no such file; a test has the repository's YAML and shell files, and those under "before"`)
	}
	// From the last hunk to the first, so that none moves the lines of another.
	lines := slices.Collect(strings.Lines(string(old)))
	for _, hunk := range slices.Backward(edit.TextFragments) {
		var before, after []string
		for _, line := range hunk.Lines {
			if line.Old() {
				before = append(before, line.Line)
			}
			if line.New() {
				after = append(after, line.Line)
			}
		}
		at := nearest(lines, before, int(hunk.OldPosition)-min(len(before), 1))
		if at < 0 {
			return fmt.Errorf("it does not have the lines of the hunk %s", strings.TrimSpace(hunk.Header()))
		}
		lines = slices.Replace(lines, at, at+len(before), after...)
	}
	if !edit.IsCopy {
		delete(files, from)
	}
	if !edit.IsDelete {
		files[to] = []byte(strings.Join(lines, ""))
	}
	return nil
}

// nearest finds some lines as close to an index as they occur, or returns -1. So a test outlives edits elsewhere in its file.
func nearest(lines, wanted []string, index int) int {
	best, distance := -1, func(i int) int { return max(i-index, index-i) }
	for i := 0; i+len(wanted) <= len(lines); i++ {
		if slices.Equal(lines[i:i+len(wanted)], wanted) && (best < 0 || distance(i) < distance(best)) {
			best = i
		}
	}
	return best
}

func differences(base, head tree.Files) []gitrepo.FileChange {
	var changes []gitrepo.FileChange
	for name, now := range head {
		if old, existed := base[name]; !existed {
			changes = append(changes, gitrepo.FileChange{Path: name, Status: "added"})
		} else if !bytes.Equal(old, now) {
			changes = append(changes, gitrepo.FileChange{Path: name, Status: "modified"})
		}
	}
	for name := range base {
		if _, remains := head[name]; !remains {
			changes = append(changes, gitrepo.FileChange{Path: name, Status: "deleted"})
		}
	}
	slices.SortFunc(changes, func(a, b gitrepo.FileChange) int { return cmp.Compare(a.Path, b.Path) })
	return changes
}
