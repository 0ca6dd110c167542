// Package fix applies the mechanical repairs to a working tree.
package fix

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
)

// File is a file that was rewritten, with what was done to it.
type File struct {
	Path  string      `json:"file"`
	Notes []i18n.Text `json:"notes"`
	text  []byte
}

// Apply repairs the working tree against a base commit. pull is the pull request's number, or 0.
// If any file cannot be repaired, none is written.
func Apply(ctx context.Context, repo *gitrepo.Repo, base string, pull int, p *policy.Policy) ([]File, error) {
	if repo.Bare {
		return nil, errors.New("a bare repository has no working tree to fix")
	}
	history, err := historyCommit(ctx, repo, base)
	if err != nil {
		return nil, err
	}
	before, after, err := project.OpenChange(repo.Tree(history), repo.WorkingTree(), p)
	if err != nil {
		return nil, err
	}
	files := fixConfigs(after)
	entries, err := fixChangelog(before, after, repo.ConflictAncestor(after.ChangelogPath()), pull)
	// A changelog that git cannot deliver looks empty, and would make every entry new.
	if err := cmp.Or(before.ReadErr(), after.ReadErr(), err); err != nil {
		return nil, err
	}
	files = append(files, entries...)
	for _, file := range files {
		if _, err := os.Stat(filepath.Join(repo.Root, file.Path)); err != nil && repo.IsSparse(ctx) {
			return nil, fmt.Errorf("%s needs a fix, and this sparse checkout leaves it out: run `git sparse-checkout add %s`", file.Path, path.Dir(file.Path))
		}
	}
	for _, file := range files {
		if err := write(repo.Root, file); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// historyCommit returns the commit whose changelog is history. While the base branch is being
// merged, that is what is being merged: origin's copy of the branch may be older.
func historyCommit(ctx context.Context, repo *gitrepo.Repo, base string) (string, error) {
	mergeBase, err := change.Commits{Repo: repo, Base: base}.MergeBase(ctx)
	merging, notMerging := repo.Resolve("MERGE_HEAD")
	if err != nil || notMerging != nil {
		return mergeBase, err
	}
	if shared, err := repo.MergeBase(ctx, base, merging); err != nil || shared != mergeBase {
		return mergeBase, err
	}
	return merging, nil
}

// fixConfigs rewrites the configs that upstream cannot read for their encoding, tabs or a final "---".
func fixConfigs(p *project.Project) []File {
	configs := []project.File{p.ReadFile(p.Path(p.Settings.Runners))}
	for _, master := range p.Masters {
		configs = append(configs, master.File)
	}
	files := []File{}
	for _, file := range configs {
		if text := yamldoc.Fix(file.Text); file.Encoding == textfile.UTF16 || !bytes.Equal(text, file.Text) {
			notes := append([]i18n.Text{p.Policy.Text("fix.mended", nil)}, droppedNotes(textfile.MissingLines(file.Text, text), p.Policy)...)
			files = append(files, File{Path: file.Path, Notes: notes, text: text})
		}
	}
	return files
}

func fixChangelog(before, after *project.Project, ancestor []byte, pull int) ([]File, error) {
	old, now := before.ReadFile(before.ChangelogPath()), after.ReadFile(after.ChangelogPath())
	if now.Err != nil && now.Raw == nil && !now.Absent {
		return nil, fmt.Errorf("%s: %s", now.Path, now.Err.Detail)
	}
	if bytes.Equal(old.Raw, now.Raw) {
		return nil, nil
	}
	link := ""
	if pull > 0 {
		link = after.PullURL(pull)
	}
	fixed, err := changelog.Fix(changelog.Versions{Base: old.Raw, Current: now.Raw, Ancestor: ancestor}, link)
	if syntax, ok := errors.AsType[*yamldoc.Error](err); ok {
		return nil, fmt.Errorf("%w\nnothing was changed", cueschema.SyntaxProblem(after.Policy.Texts(), syntax).In(now.Path))
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w\nnothing was changed", now.Path, err)
	}
	if bytes.Equal(fixed.Text, now.Raw) {
		return nil, nil
	}
	return []File{{Path: now.Path, Notes: notes(fixed, after.Policy), text: fixed.Text}}, nil
}

func notes(fixed changelog.Fixed, p *policy.Policy) []i18n.Text {
	var notes []i18n.Text
	if fixed.Conflict {
		notes = append(notes, p.Text("fix.conflict", i18n.Values{"count": fixed.Entries}))
	}
	for i, count := range []int{fixed.Moved, fixed.Restored, fixed.Linked} {
		if count > 0 {
			notes = append(notes, p.Text([]string{"fix.moved", "fix.restored", "fix.linked"}[i], i18n.Values{"count": count}))
		}
	}
	if len(notes) == 0 {
		notes = append(notes, p.Text("fix.bytes", nil))
	}
	return append(notes, droppedNotes(fixed.Dropped, p)...)
}

func droppedNotes(lines []string, p *policy.Policy) []i18n.Text {
	var notes []i18n.Text
	for _, line := range lines {
		notes = append(notes, p.Text("fix.dropped", i18n.Values{"line": line}))
	}
	return notes
}

func write(root string, file File) error {
	name := filepath.Join(root, filepath.FromSlash(file.Path))
	// Reading the file proved that any link to it stays inside the repository.
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	} else if !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return textfile.Write(name, file.text)
}
