package fix

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Request names the working tree to edit.
type Request struct {
	Repo   *gitrepo.Repo
	Policy *policy.Policy
	// Base is the commit that the change is for.
	Base string
	// Pull is the pull request's number, or 0.
	Pull int
}

// Result says what was done.
type Result struct {
	Files []File `json:"files"`
	// Notes say what is left for a person to do.
	Notes []i18n.Text `json:"notes,omitempty"`
	// Findings are what the rules of start say to a bump. An error among them refused it.
	Findings []report.Finding `json:"findings,omitempty"`
}

// File is a file that was rewritten, with what was done to it.
type File struct {
	Path  string      `json:"file"`
	Notes []i18n.Text `json:"notes"`
}

// work holds a command's edits in memory until all of them are known to be possible.
type work struct {
	Request
	Result
	// history is the commit that the change adds to, and base its files.
	history       string
	base, working tree.Tree
	edited        tree.Files
}

func open(ctx context.Context, request Request) (*work, error) {
	repo := request.Repo
	if repo.Bare {
		return nil, errors.New("a bare repository has no working tree to edit")
	}
	history, err := historyCommit(ctx, repo, request.Base)
	if err != nil {
		return nil, err
	}
	return &work{
		Request: request, Result: Result{Files: []File{}},
		history: history, base: repo.Tree(history), working: repo.WorkingTree(), edited: tree.Files{},
	}, nil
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

// head is the working tree with the edits so far. Later edits do not show in it.
func (w *work) head() tree.Tree { return tree.Replaced{Tree: w.working, With: maps.Clone(w.edited)} }

func (w *work) recipes() (*recipe.Loader, error) {
	p, err := project.Open(w.head(), w.Policy)
	if err != nil {
		return nil, err
	}
	return recipe.Open(p)
}

// gather reads the change as check will once the edits are written.
func (w *work) gather(ctx context.Context) (change.Facts, error) {
	files, err := w.Repo.DiffWorkingTree(ctx, w.history)
	if err != nil {
		return change.Facts{}, err
	}
	for path := range w.edited {
		if !slices.ContainsFunc(files, func(file gitrepo.FileChange) bool { return file.Path == path }) {
			files = append(files, gitrepo.FileChange{Path: path, Status: "modified"})
		}
	}
	return change.Gather(change.Subject{Base: w.base, Head: w.head(), Files: files}, w.Policy)
}

func (w *work) set(path string, text []byte, notes ...i18n.Text) {
	w.edited[path] = text
	i := slices.IndexFunc(w.Files, func(file File) bool { return file.Path == path })
	if i < 0 {
		i, w.Files = len(w.Files), append(w.Files, File{Path: path})
	}
	for _, note := range notes {
		if !slices.Contains(w.Files[i].Notes, note) {
			w.Files[i].Notes = append(w.Files[i].Notes, note)
		}
	}
}

// setImages takes edits of images, and notes each line as it was and as it is.
func (w *work) setImages(before *project.Project, files tree.Files) {
	for _, path := range slices.Sorted(maps.Keys(files)) {
		raw := before.ReadFile(path).Raw
		old, now := strings.Split(string(raw), "\n"), strings.Split(string(files[path]), "\n")
		w.set(path, files[path])
		for i := range min(len(old), len(now)) {
			if old[i] != now[i] {
				w.set(path, files[path], w.Policy.Text("fix.image", i18n.Values{"old": missingWords(old[i], now[i]), "new": missingWords(now[i], old[i])}))
			}
		}
	}
}

// missingWords returns the words of a line that another lacks.
func missingWords(line, other string) []string {
	words := func(line string) []byte {
		return []byte(strings.Join(strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\"',[]{}", r) }), "\n"))
	}
	return textfile.MissingLines(words(line), words(other))
}

func (w *work) remark(id string, values i18n.Values) {
	if note := w.Policy.Text(id, values); !slices.Contains(w.Notes, note) {
		w.Notes = append(w.Notes, note)
	}
}
