package gitrepo

import (
	"context"
	"slices"
)

// WorkingFiles lists the files of the working tree, apart from those that git ignores.
func (r *Repo) WorkingFiles(ctx context.Context) ([]string, error) {
	empty, err := r.Git(ctx, "hash-object", "-t", "tree", "--stdin")
	if err != nil {
		return nil, err
	}
	changes, err := r.DiffWorkingTree(ctx, empty)
	var names []string
	for _, change := range changes {
		names = append(names, change.Path)
	}
	slices.Sort(names)
	return names, err
}
