package gitrepo

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// Tree returns the files of a commit or tree, given by its id.
func (r *Repo) Tree(id string) tree.Tree { return &commitTree{repo: r, id: id} }

// commitTree follows paths itself. Asked for "id:path", git says "missing" both of a file that the
// commit does not have and of one whose object the clone lacks.
type commitTree struct {
	repo *Repo
	id   string
	// directories holds the entries of each tree object that was read, by its id.
	directories sync.Map
}

const (
	directoryMode  = "40000"
	submoduleMode  = "160000"
	linkMode       = "120000"
	regularMode    = "100644"
	executableMode = "100755"
)

// maxLinks is how many symbolic links one path may pass, as on Linux.
const maxLinks = 40

type treeEntry struct{ mode, name, id string }

func (t *commitTree) Read(name string) ([]byte, error) {
	entry, err := t.find(name)
	if err == nil && (entry.mode == directoryMode || entry.mode == submoduleMode) {
		err = fs.ErrNotExist
	}
	var blob object
	if err == nil {
		blob, err = t.repo.required(entry.id)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return blob.data, nil
}

func (t *commitTree) List(dir string) ([]string, error) {
	var paths []string
	var visit func(id, prefix string) error
	visit = func(id, prefix string) error {
		entries, err := t.entries(id)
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
	top, err := t.find(dir)
	if err == nil && top.mode == directoryMode {
		err = visit(top.id, dir)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	slices.Sort(paths)
	return paths, nil
}

// find returns the entry that a path leads to, through symbolic links.
func (t *commitTree) find(name string) (treeEntry, error) {
	if !fs.ValidPath(name) {
		return treeEntry{}, tree.ErrOutside
	}
	trail := []treeEntry{{mode: directoryMode, id: t.id + "^{tree}"}}
	for steps, links := strings.Split(name, "/"), 0; len(steps) > 0; {
		step, here := steps[0], trail[len(trail)-1]
		steps = steps[1:]
		switch {
		case here.mode != directoryMode, links > maxLinks:
			return treeEntry{}, fs.ErrNotExist
		case step == "." || step == "":
			continue
		case step == ".." && len(trail) == 1:
			return treeEntry{}, tree.ErrOutside
		case step == "..":
			trail = trail[:len(trail)-1]
			continue
		}
		entry, err := t.child(here.id, step)
		if err != nil {
			return treeEntry{}, err
		}
		if entry.mode != linkMode {
			trail = append(trail, entry)
			continue
		}
		target, err := t.repo.required(entry.id)
		if err != nil {
			return treeEntry{}, err
		}
		if path.IsAbs(string(target.data)) {
			return treeEntry{}, tree.ErrOutside
		}
		steps, links = append(strings.Split(string(target.data), "/"), steps...), links+1
	}
	return trail[len(trail)-1], nil
}

func (t *commitTree) child(id, name string) (treeEntry, error) {
	entries, err := t.entries(id)
	if err != nil {
		return treeEntry{}, err
	}
	if i := slices.IndexFunc(entries, func(entry treeEntry) bool { return entry.name == name }); i >= 0 {
		return entries[i], nil
	}
	return treeEntry{}, fs.ErrNotExist
}

// entries decodes a tree object.
func (t *commitTree) entries(id string) ([]treeEntry, error) {
	if known, ok := t.directories.Load(id); ok {
		return known.([]treeEntry), nil
	}
	found, err := t.repo.required(id)
	if err != nil {
		return nil, err
	}
	var entries []treeEntry
	idSize := len(found.id) / 2
	for rest := found.data; len(rest) > 0; {
		label, after, _ := bytes.Cut(rest, []byte{0})
		if len(after) < idSize {
			return nil, fmt.Errorf("tree %s is corrupt", found.id)
		}
		mode, name, _ := bytes.Cut(label, []byte(" "))
		entries = append(entries, treeEntry{strings.TrimLeft(string(mode), "0"), string(name), hex.EncodeToString(after[:idSize])})
		rest = after[idSize:]
	}
	t.directories.Store(id, entries)
	return entries, nil
}
