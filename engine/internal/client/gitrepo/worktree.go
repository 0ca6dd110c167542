package gitrepo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// WorkingTree returns the files as git would commit them: with its line endings, which under
// core.autocrlf are not those on disk, and with the files that a sparse checkout leaves out.
func (r *Repo) WorkingTree() tree.Tree {
	return workingTree{Dir: tree.Dir(r.Root), repo: r, skipped: sync.OnceValues(r.skippedFiles)}
}

type workingTree struct {
	tree.Dir
	repo    *Repo
	skipped func() (map[string]treeEntry, error)
}

// IsSparse tells whether the checkout is set up to leave files out.
func (r *Repo) IsSparse(ctx context.Context) bool {
	answer, err := r.Git(ctx, "config", "--type=bool", "core.sparseCheckout")
	return err == nil && answer == "true"
}

// skippedFiles returns, by path, the files of the index that git does not expect on disk.
func (r *Repo) skippedFiles() (map[string]treeEntry, error) {
	out, err := r.Git(context.Background(), "ls-files", "-z", "-t", "--stage")
	skipped := map[string]treeEntry{}
	for _, record := range splitNUL(out) {
		label, path, _ := strings.Cut(record, "\t")
		if words := strings.Fields(label); len(words) == 4 && words[0] == "S" && words[1] != submoduleMode {
			skipped[path] = treeEntry{mode: words[1], id: words[2]}
		}
	}
	return skipped, err
}

func (w workingTree) List(dir string) ([]string, error) {
	paths, err := w.Dir.List(dir)
	if err != nil {
		return nil, err
	}
	skipped, err := w.skipped()
	for path := range skipped {
		if dir == "." || strings.HasPrefix(path, dir+"/") {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), err
}

// readSkipped reads a file that is not on disk from the index, or else returns the error absent.
func (w workingTree) readSkipped(path string, absent error) ([]byte, error) {
	skipped, err := w.skipped()
	switch entry, ok := skipped[path]; {
	case err != nil:
		return nil, err
	case !ok:
		return nil, absent
	case entry.mode == linkMode:
		return w.repo.Tree("HEAD").Read(path)
	}
	blob, err := w.repo.required(skipped[path].id)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return blob.data, nil
}

func (w workingTree) Read(path string) ([]byte, error) {
	data, err := w.Dir.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return w.readSkipped(path, err)
	}
	if err != nil || !bytes.Contains(data, []byte("\r\n")) {
		return data, err
	}
	converted := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	stored, err := w.hash(data, "--path="+path)
	if err != nil {
		return nil, err
	}
	if plain, err := w.hash(converted, "--no-filters"); err != nil || plain != stored {
		return data, err
	}
	return converted, nil
}

func (w workingTree) hash(data []byte, option string) (string, error) {
	cmd := w.repo.command(context.Background(), "hash-object", "--stdin", option)
	cmd.Stdin = bytes.NewReader(data)
	return run(cmd)
}

// ConflictAncestor returns what both sides of a conflict in a file started from, or nil if
// the file is not in conflict.
func (r *Repo) ConflictAncestor(path string) []byte {
	ancestor, _ := r.object(":1:" + path)
	return ancestor.data
}
