package tree

import (
	"errors"
	"io/fs"
	"sync/atomic"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Watched is a Tree that remembers the first read that failed through no fault of the file, as when
// git lacks an object. Whatever was concluded from such a tree is not to be trusted.
type Watched struct {
	tree    Tree
	failure atomic.Pointer[error]
}

// Watch returns t, watched.
func Watch(t Tree) *Watched { return &Watched{tree: t} }

// Read implements Tree.
func (w *Watched) Read(path string) ([]byte, error) {
	data, err := w.tree.Read(path)
	return data, w.note(err)
}

// List implements Tree.
func (w *Watched) List(dir string) ([]string, error) {
	paths, err := w.tree.List(dir)
	return paths, w.note(err)
}

// Err returns the first failure, or nil.
func (w *Watched) Err() error {
	if failure := w.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

func (w *Watched) note(err error) error {
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, ErrOutside) && !errors.Is(err, textfile.ErrTooLarge) {
		w.failure.CompareAndSwap(nil, &err)
	}
	return err
}
