package gitrepo

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// Tree returns the files of a commit or tree, given by its id.
func (r *Repo) Tree(id string) tree.Tree { return commitTree{repo: r, id: id} }

type commitTree struct {
	repo *Repo
	id   string
}

func (t commitTree) Read(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, fmt.Errorf("%s: %w", name, tree.ErrOutside)
	}
	blob, err := t.repo.object(t.id + ":" + name)
	if err == nil && blob.kind != "blob" {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return blob.data, nil
}

func (t commitTree) List(dir string) ([]string, error) {
	var paths []string
	var visit func(name, prefix string) error
	visit = func(name, prefix string) error {
		entries, err := t.repo.entries(name)
		for _, entry := range entries {
			switch {
			case err != nil, entry.mode == submoduleMode:
			case entry.mode == directoryMode:
				err = visit(entry.id, path.Join(prefix, entry.name))
			default:
				paths = append(paths, path.Join(prefix, entry.name))
			}
		}
		return err
	}
	if err := visit(treeName(t.id, dir), dir); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	slices.Sort(paths)
	return paths, nil
}

func treeName(id, dir string) string {
	if dir == "." {
		return id + "^{tree}"
	}
	return id + ":" + dir
}

const (
	directoryMode  = "40000"
	submoduleMode  = "160000"
	regularMode    = "100644"
	executableMode = "100755"
)

type treeEntry struct{ mode, name, id string }

// entries decodes a tree object. What is absent, or no directory, has none.
func (r *Repo) entries(name string) ([]treeEntry, error) {
	found, err := r.object(name)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && found.kind != "tree") {
		return nil, nil
	}
	var entries []treeEntry
	idSize := len(found.id) / 2
	for rest := found.data; len(rest) > 0; {
		label, after, _ := bytes.Cut(rest, []byte{0})
		if len(after) < idSize {
			return nil, fmt.Errorf("tree %s is corrupt", found.id)
		}
		mode, entryName, _ := bytes.Cut(label, []byte(" "))
		entries = append(entries, treeEntry{string(mode), string(entryName), hex.EncodeToString(after[:idSize])})
		rest = after[idSize:]
	}
	return entries, err
}
