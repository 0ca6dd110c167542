package gitrepo

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// NewCommit describes a commit to create. The same description always gives the same id.
type NewCommit struct {
	Parents []string
	// Tree is the tree that Files are written over; by default the first parent's.
	Tree  string
	Files tree.Files
	// Author reads "Name <address>", and is the committer too.
	Author  string
	Time    time.Time
	Message string
}

// CreateCommit stores a commit and returns its id. No ref, index or working tree changes.
func (r *Repo) CreateCommit(ctx context.Context, commit NewCommit) (string, error) {
	// fast-import builds on a branch; resetting it at the end leaves no ref behind.
	branch := "refs/klaud-policy/import-" + rand.Text()
	var stream bytes.Buffer
	fmt.Fprintf(&stream, "commit %s\nmark :1\ncommitter %s %d +0000\ndata %d\n%s\n", branch,
		strings.ReplaceAll(commit.Author, "\n", " "), commit.Time.Unix(), len(commit.Message), commit.Message)
	source := commit.Tree
	for i, parent := range commit.Parents {
		if i > 0 {
			fmt.Fprintf(&stream, "merge %s\n", parent)
			continue
		}
		fmt.Fprintf(&stream, "from %s\n", parent)
		if source == "" {
			source = parent
		}
	}
	if commit.Tree != "" {
		fmt.Fprintf(&stream, "M 040000 %s \"\"\n", commit.Tree)
	}
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)
	for _, name := range slices.Sorted(maps.Keys(commit.Files)) {
		mode, err := r.modeOf(source, name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&stream, "M %s inline \"%s\"\ndata %d\n%s\n", mode, quote.Replace(name), len(commit.Files[name]), commit.Files[name])
	}
	fmt.Fprintf(&stream, "\nget-mark :1\nreset %s\n\ndone\n", branch)

	cmd := r.command(ctx, "fast-import", "--quiet", "--done")
	cmd.Stdin = &stream
	return run(cmd)
}

// modeOf keeps an edited script executable.
func (r *Repo) modeOf(source, name string) (string, error) {
	if source == "" {
		return regularMode, nil
	}
	entry, err := (&commitTree{repo: r, id: source}).find(name)
	switch {
	case entry.mode == executableMode:
		return executableMode, nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, tree.ErrOutside):
		return regularMode, nil
	}
	return regularMode, err
}

// Merge is the result of merging two commits without a working tree.
type Merge struct {
	// Tree holds conflict markers in the files of Conflicts.
	Tree      string
	Conflicts []string
}

// MergeTree merges two commits.
func (r *Repo) MergeTree(ctx context.Context, ours, theirs string) (Merge, error) {
	out, err := r.Git(ctx, "merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", "--end-of-options", ours, theirs)
	fields := splitNUL(out)
	if len(fields) == 0 || (err != nil && !exitedWith(err, 1)) {
		return Merge{}, fmt.Errorf("merging %s into %s: %w", theirs, ours, err)
	}
	return Merge{Tree: fields[0], Conflicts: fields[1:]}, nil
}
