// Package tree reads files from a directory or a commit through one interface.
package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// Tree is a set of files, named by slash-separated paths from its root.
// No path leads outside it, through a symbolic link either.
type Tree interface {
	// Read returns a file's bytes. For an absent file the error is fs.ErrNotExist.
	Read(path string) ([]byte, error)
	// List returns the sorted paths of all files below dir, "." for the root. An absent dir has none.
	List(dir string) ([]string, error)
}

// ErrOutside refuses a path that leads out of its tree.
var ErrOutside = errors.New("path leads outside the repository")

// ReadOptional returns nil, and no error, for a file that is absent.
func ReadOptional(t Tree, path string) ([]byte, error) {
	data, err := t.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Dir is the tree of files below a directory, without its .git.
type Dir string

// Read implements Tree.
func (d Dir) Read(path string) ([]byte, error) {
	data, err := d.read(path)
	var failure *fs.PathError
	switch {
	case err == nil:
		return data, nil
	case errors.Is(err, syscall.ENOTDIR), errors.Is(err, syscall.ENAMETOOLONG), errors.Is(err, syscall.ELOOP):
		err = fs.ErrNotExist
	case !fs.ValidPath(path), strings.Contains(err.Error(), "escapes from parent"):
		err = ErrOutside
	case errors.As(err, &failure):
		err = failure.Err
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

func (d Dir) read(path string) ([]byte, error) {
	root, err := os.OpenRoot(string(d))
	if err != nil {
		return nil, err
	}
	defer root.Close()

	// Opening a named pipe would wait for a writer forever.
	file, err := root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	return textfile.ReadAll(file)
}

// List implements Tree.
func (d Dir) List(dir string) ([]string, error) {
	root, err := os.OpenRoot(string(d))
	if err != nil {
		return nil, err
	}
	defer root.Close()

	var paths []string
	err = fs.WalkDir(root.FS(), dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case entry.Name() != ".git" && !entry.IsDir():
			paths = append(paths, path)
		}
		return nil
	})
	slices.Sort(paths)
	return paths, err
}

// Files is a tree held in memory. Edits return the files that they changed as one.
type Files map[string][]byte

// Read implements Tree.
func (f Files) Read(path string) ([]byte, error) {
	if data, ok := f[path]; ok {
		return data, nil
	}
	return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
}

// List implements Tree.
func (f Files) List(dir string) ([]string, error) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(path string) bool {
		return dir != "." && !strings.HasPrefix(path, dir+"/")
	}), nil
}

// Replaced is a tree in which some files have other contents.
type Replaced struct {
	Tree
	With Files
}

// Read implements Tree.
func (r Replaced) Read(path string) ([]byte, error) {
	if data, ok := r.With[path]; ok {
		return data, nil
	}
	return r.Tree.Read(path)
}
