package gitrepo

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// ErrUnknownRevision is returned for a name that is no commit of the repository.
var ErrUnknownRevision = errors.New("no such commit in this repository")

// ErrNoMergeBase is returned for commits with no shared history, as in a shallow clone.
var ErrNoMergeBase = errors.New("the commits share no history")

// Resolve returns the id of the commit that a revision names.
func (r *Repo) Resolve(revision string) (string, error) {
	commit, err := r.object(revision + "^{commit}")
	if errors.Is(err, fs.ErrNotExist) || (err == nil && commit.kind != "commit") {
		return "", fmt.Errorf("%q: %w", revision, ErrUnknownRevision)
	}
	return commit.id, err
}

// DefaultBranch returns origin's default branch, or the local main of a repository without one.
func (r *Repo) DefaultBranch() (string, error) {
	for _, name := range []string{"origin/HEAD", "origin/main", "origin/master", "main", "master"} {
		if _, err := r.Resolve(name); !errors.Is(err, ErrUnknownRevision) {
			return name, err
		}
	}
	return "", errors.New("found no default branch (origin/HEAD, main or master); name one with --base")
}

// MergeBase returns the best common ancestor of base and a merge of the other commits.
func (r *Repo) MergeBase(ctx context.Context, base string, others ...string) (string, error) {
	out, err := r.Git(ctx, append([]string{"merge-base", "--end-of-options", base}, others...)...)
	if exitedWith(err, 1) {
		err = ErrNoMergeBase
	}
	return out, r.Explain(ctx, err)
}

// IsAncestor tells whether the history of tip holds a commit.
func (r *Repo) IsAncestor(ctx context.Context, commit, tip string) (bool, error) {
	_, err := r.Git(ctx, "merge-base", "--is-ancestor", "--end-of-options", commit, tip)
	if exitedWith(err, 1) {
		return false, nil
	}
	return err == nil, err
}

// Between returns at most limit commits that head has and base has not, children before their parents.
func (r *Repo) Between(ctx context.Context, base, head string, limit int) ([]Commit, error) {
	ids, err := r.Git(ctx, "rev-list", "--topo-order", fmt.Sprint("--max-count=", limit), "--end-of-options", head, "^"+base, "--")
	if err != nil {
		return nil, r.Explain(ctx, err)
	}
	var commits []Commit
	for id := range strings.FieldsSeq(ids) {
		commit, err := r.ReadCommit(id)
		if err != nil {
			return nil, err
		}
		commits = append(commits, commit)
	}
	return commits, nil
}

// PreviousVersion returns what a file held before the newest commit of tip's branch that changed it,
// or nil if the clone's history has no earlier version.
func (r *Repo) PreviousVersion(ctx context.Context, tip, path string) ([]byte, error) {
	id, err := r.Git(ctx, "rev-list", "--first-parent", "--skip=1", "--max-count=1", "--end-of-options", tip, "--", path)
	if err != nil || id == "" {
		return nil, r.Explain(ctx, err)
	}
	return tree.ReadOptional(r.Tree(id), path)
}

// FileChange is a file that differs between two trees. A rename is a deletion and an addition.
type FileChange struct {
	Path string `json:"path"`
	// Status is "added", "modified" or "deleted".
	Status string `json:"status"`
}

// Diff lists the files that differ between two commits.
func (r *Repo) Diff(ctx context.Context, from, to string) ([]FileChange, error) {
	out, err := r.Git(ctx, "diff-tree", "-r", "-z", "--no-renames", "--name-status", "--end-of-options", from, to, "--")
	return parseNameStatus(out), r.Explain(ctx, err)
}

// DiffWorkingTree lists the files that differ from a commit, untracked ones included.
func (r *Repo) DiffWorkingTree(ctx context.Context, from string) ([]FileChange, error) {
	tracked, err := r.Git(ctx, "diff", "-z", "--no-renames", "--no-ext-diff", "--name-status", "--end-of-options", from, "--")
	if err != nil {
		return nil, r.Explain(ctx, err)
	}
	untracked, err := r.Git(ctx, "ls-files", "-z", "--others", "--exclude-standard")
	changes := parseNameStatus(tracked)
	for _, path := range splitNUL(untracked) {
		changes = append(changes, FileChange{Path: path, Status: "added"})
	}
	return changes, err
}

func parseNameStatus(out string) []FileChange {
	changes := []FileChange{}
	fields := splitNUL(out)
	for i := 0; i+1 < len(fields); i += 2 {
		change := FileChange{Path: fields[i+1], Status: "modified"}
		switch fields[i] {
		case "A":
			change.Status = "added"
		case "D":
			change.Status = "deleted"
		}
		changes = append(changes, change)
	}
	return changes
}

// Commit is what a commit says of itself. Anyone can write any name into one.
type Commit struct {
	ID, Tree string
	Parents  []string
	// Author and Committer read "Name <address>".
	Author, Committer string
	Message           string
}

// Subject returns the first line of the message.
func (c Commit) Subject() string {
	subject, _, _ := strings.Cut(c.Message, "\n")
	return subject
}

// ReadCommit returns the commit that a revision names. It starts no process.
func (r *Repo) ReadCommit(revision string) (Commit, error) {
	id, err := r.Resolve(revision)
	if err != nil {
		return Commit{}, err
	}
	found, err := r.required(id)
	headers, message, _ := strings.Cut(string(found.data), "\n\n")
	commit := Commit{ID: id, Message: message}
	for header := range strings.SplitSeq(headers, "\n") {
		name, value, _ := strings.Cut(header, " ")
		switch person := value[:strings.LastIndexByte(value, '>')+1]; name {
		case "tree":
			commit.Tree = value
		case "parent":
			commit.Parents = append(commit.Parents, value)
		case "author":
			commit.Author = person
		case "committer":
			commit.Committer = person
		}
	}
	return commit, err
}
