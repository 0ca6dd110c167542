package proposed

import (
	"errors"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// mergedNames has the files that exist once a change is merged, so that a change which is behind is not
// blamed for lacking what the base branch has added. It merges no contents.
type mergedNames struct{ base, ancestor, head tree.Tree }

// Read implements tree.Tree.
func (m mergedNames) Read(path string) ([]byte, error) {
	_, errBefore := m.ancestor.Read(path)
	data, err := m.head.Read(path)
	if (errBefore == nil) != (err == nil) {
		return data, err
	}
	return m.base.Read(path)
}

// List implements tree.Tree.
func (m mergedNames) List(dir string) ([]string, error) {
	base, errBase := m.base.List(dir)
	before, errBefore := m.ancestor.List(dir)
	after, errAfter := m.head.List(dir)
	has := func(sorted []string, path string) bool {
		_, found := slices.BinarySearch(sorted, path)
		return found
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(base, after))))
	return slices.DeleteFunc(all, func(path string) bool {
		return has(before, path) && (!has(base, path) || !has(after, path))
	}), errors.Join(errBase, errBefore, errAfter)
}
