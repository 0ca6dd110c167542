package gitrepo

import (
	"bytes"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// WorkingTree returns the checked-out files with the line endings that git would commit,
// which under core.autocrlf are not those on disk.
func (r *Repo) WorkingTree() tree.Tree { return workingTree{Dir: tree.Dir(r.Root), repo: r} }

type workingTree struct {
	tree.Dir
	repo *Repo
}

func (w workingTree) Read(path string) ([]byte, error) {
	data, err := w.Dir.Read(path)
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
