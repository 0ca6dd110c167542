package sweep

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"path"
	"reflect"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// commitInput is the CUE definition #CommitInput.
type commitInput struct {
	Files      snapshot.List[editedFile] `json:"files"`
	Before     *change.ChangelogChange   `json:"before"`
	After      *change.ChangelogChange   `json:"after"`
	SameInputs bool                      `json:"same_inputs"`
}

type editedFile struct {
	Path        string `json:"path"`
	SameMeaning bool   `json:"same_meaning"`
	OtherRecipe bool   `json:"other_recipe"`
}

// ValidHeads returns head, then each earlier commit of its branch whose sweeps and waivers still count for it.
func (r *Reader) ValidHeads(ctx context.Context, tip, head string) ([]string, error) {
	commits, err := r.BranchCommits(ctx, tip, head)
	heads := []string{head}
	for i := len(commits) - 1; i > 0; i-- {
		if survives, err := r.Survives(ctx, tip, commits[i].SHA, nil); !survives || err != nil {
			return heads, err
		}
		heads = append(heads, commits[i-1].SHA)
	}
	return heads, err
}

// Survives asks the policy whether a sweep of a commit's first parent is valid for the commit too.
// It goes by content, never by what the commit says of itself. keys are configs that count
// even before an entry selects them.
func (r *Reader) Survives(ctx context.Context, tip, sha string, keys []string) (bool, error) {
	return family.Cached(r.Index, func() (survives bool, _ error) {
		in, err := r.describeCommit(ctx, tip, sha, keys)
		if errors.Is(err, project.ErrNoProject) || errors.Is(err, family.ErrUnfit) || errors.Is(err, gitrepo.ErrNoMergeBase) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		err = r.Policy.Eval(ctx, "data.klaud.sweeps.survival.survives", in, &survives)
		return survives, err
	}, append([]string{"survives", tip, sha}, keys...)...)
}

func (r *Reader) describeCommit(ctx context.Context, tip, sha string, keys []string) (in commitInput, err error) {
	commit, err := r.Repo.ReadCommit(sha)
	if err != nil || len(commit.Parents) == 0 {
		return in, cmp.Or(err, gitrepo.ErrNoMergeBase)
	}
	before, errBefore := r.Scope(ctx, tip, commit.Parents[0])
	after, errAfter := r.Scope(ctx, tip, sha)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return in, err
	}
	in.Before, in.After = before.Input.Changelog, after.Input.Changelog
	keys = slices.Concat(keys, before.Keys(), after.Keys())
	if in.SameInputs, err = recipe.SameInputs(before.Head, after.Head, keys); err != nil {
		return in, err
	}
	in.Files, err = r.editedFiles(ctx, tip, commit, keys)
	return in, err
}

// editedFiles lists what a commit's author changed. In a merge of the base branch, that leaves out what git merged by itself.
func (r *Reader) editedFiles(ctx context.Context, tip string, commit gitrepo.Commit, keys []string) ([]editedFile, error) {
	start, err := r.startingPoint(ctx, tip, commit)
	if err != nil {
		return nil, err
	}
	changes, err := r.Repo.Diff(ctx, start.Tree, commit.Tree)
	if err != nil {
		return nil, err
	}
	before, errBefore := r.Index.Recipes(start.Tree)
	recipes, errAfter := r.Index.Recipes(commit.ID)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	var files []editedFile
	for _, path := range start.Conflicts {
		files = append(files, editedFile{Path: path})
	}
	for _, changed := range changes {
		file := editedFile{Path: changed.Path, OtherRecipe: isOthersRecipe(recipes, changed.Path, keys)}
		if changed.Status == "modified" && changed.Path != recipes.Project.ChangelogPath() {
			file.SameMeaning = sameMeaning(changed.Path, before, recipes)
		}
		files = append(files, file)
	}
	return files, nil
}

func (r *Reader) startingPoint(ctx context.Context, tip string, commit gitrepo.Commit) (gitrepo.Merge, error) {
	if len(commit.Parents) == 2 {
		shared, err := r.Index.MergeBase(ctx, tip, commit.Parents[1])
		if err != nil {
			return gitrepo.Merge{}, err
		}
		if shared == commit.Parents[1] {
			return r.Index.Merge(ctx, commit.Parents[0], shared)
		}
	}
	parent, err := r.Repo.ReadCommit(commit.Parents[0])
	return gitrepo.Merge{Tree: parent.Tree}, err
}

// isOthersRecipe reports whether only other configs run a file. One script may call another, so ours must not even name it.
func isOthersRecipe(recipes *recipe.Loader, file string, keys []string) bool {
	if !recipes.MayHold(file) || len(recipes.Users(file)) == 0 {
		return false
	}
	return !slices.ContainsFunc(keys, func(key string) bool {
		config := recipes.Project.Lookup(key)
		return config == nil || slices.ContainsFunc(recipes.References(config), func(ours recipe.Reference) bool {
			return ours.IsScript() && bytes.Contains(recipes.File(ours.File).Text, []byte(path.Base(file)))
		})
	})
}

// sameMeaning reports whether a shell or YAML file differs only in comments and layout. In doubt it does not.
func sameMeaning(file string, before, after *recipe.Loader) bool {
	if !slices.Contains([]string{".sh", ".yaml", ".yml"}, path.Ext(file)) {
		return false
	}
	was, is, reference := before.File(file), after.File(file), recipe.Reference{File: file}
	switch {
	case was.Err != nil || is.Err != nil || bytes.Equal(was.Raw, is.Raw): // With the same bytes, its mode has changed.
		return false
	case reference.IsScript():
		return before.Use(reference).Script == after.Use(reference).Script
	}
	return len(is.Document.Duplicates) <= len(was.Document.Duplicates) && reflect.DeepEqual(was.Document.Root.Data(), is.Document.Root.Data())
}
