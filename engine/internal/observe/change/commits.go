package change

import (
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

// Commits names what to judge: what Head adds to its merge base with Base.
type Commits struct {
	Repo *gitrepo.Repo
	// Base and Head are commit ids. An empty Head is the working tree.
	Base, Head string
	// Pull is nil when there is no pull request; its text, labels and number then go unchecked.
	Pull *Pull
}

// Subject is two trees and the files that differ between them.
type Subject struct {
	Base, Head tree.Tree
	Files      []gitrepo.FileChange
	Pull       *Pull
}

// MergeBase returns the commit that the change adds to.
func (c Commits) MergeBase(ctx context.Context) (string, error) {
	heads := []string{c.Head}
	if c.Head == "" {
		heads = []string{"HEAD"}
		// In the middle of a merge, the working tree already holds what is being merged.
		if merging, err := c.Repo.Resolve("MERGE_HEAD"); err == nil {
			heads = append(heads, merging)
		}
	}
	return c.Repo.MergeBase(ctx, c.Base, heads...)
}

// Subject reads the change from git.
func (c Commits) Subject(ctx context.Context) (Subject, error) {
	if c.Head == "" && c.Repo.Bare {
		return Subject{}, errors.New("a bare repository has no working tree; name a commit with --head")
	}
	mergeBase, err := c.MergeBase(ctx)
	if err != nil {
		return Subject{}, err
	}
	subject := Subject{Base: c.Repo.Tree(mergeBase), Head: c.Repo.Tree(c.Head), Pull: c.Pull}
	if c.Head == "" {
		subject.Head = c.Repo.WorkingTree()
		subject.Files, err = c.Repo.DiffWorkingTree(ctx, mergeBase)
	} else {
		subject.Files, err = c.Repo.Diff(ctx, mergeBase, c.Head)
	}
	return subject, err
}
