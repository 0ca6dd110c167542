package sweep

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Lineage returns head, then each earlier head that it follows from by syncs which keep a sweep
// valid. Their sweeps and waivers count for head.
//
// It goes by content, not by what a commit says of itself: a sync merges the base branch, changes
// nothing else but to keep our changelog entries, and leaves the inputs of their configs alone.
func Lineage(ctx context.Context, repo *gitrepo.Repo, p *policy.Policy, baseTip, head string) ([]string, error) {
	heads := []string{head}
	for {
		commit, err := repo.ReadCommit(heads[len(heads)-1])
		if err != nil || len(commit.Parents) != 2 {
			return heads, err
		}
		if kept, err := keepsSweep(ctx, repo, p, baseTip, commit); !kept || err != nil {
			return heads, err
		}
		heads = append(heads, commit.Parents[0])
	}
}

func keepsSweep(ctx context.Context, repo *gitrepo.Repo, p *policy.Policy, baseTip string, merge gitrepo.Commit) (bool, error) {
	ours, theirs := merge.Parents[0], merge.Parents[1]
	if shared, err := repo.MergeBase(ctx, baseTip, theirs); shared != theirs {
		return false, unlessUnrelated(err)
	}
	before, err := ScopeOf(ctx, repo, p, theirs, ours)
	if err != nil {
		return false, unlessUnrelated(err)
	}
	after, err := ScopeOf(ctx, repo, p, theirs, merge.ID)
	if err != nil {
		return false, err
	}
	plain, err := repo.MergeTree(ctx, ours, theirs)
	if err != nil {
		return false, err
	}
	edits, err := repo.Diff(ctx, plain.Tree, merge.Tree)
	if err != nil {
		return false, err
	}
	byHand := slices.Clone(plain.Conflicts)
	for _, edit := range edits {
		byHand = append(byHand, edit.Path)
	}
	for _, file := range byHand {
		if file != after.Head.ChangelogPath() || !onlyReapplies(before, after) {
			return false, nil
		}
	}
	return SameInputs(before.Head, after.Head, slices.Concat(before.Keys(), after.Keys()))
}

func unlessUnrelated(err error) error {
	if errors.Is(err, gitrepo.ErrNoMergeBase) {
		return nil
	}
	return err
}

// onlyReapplies reports whether the merged changelog is the base branch's plus the entries we had.
func onlyReapplies(before, after Scope) bool {
	diff, err := changelog.Compare(changelogOf(after.Base), changelogOf(after.Head))
	return err == nil && len(diff.Edited)+len(diff.Moved)+len(diff.Removed) == 0 &&
		slices.EqualFunc(before.Entries, after.Entries, func(a, b changelog.Entry) bool {
			return slices.EqualFunc(a.Node().Entries(), b.Node().Entries(), func(x, y yamldoc.Field) bool {
				// A sync may fill in the link.
				return x.Key.Text == y.Key.Text && (x.Key.Text == "pr-link" || sameData(x.Value, y.Value))
			})
		})
}

// SameInputs reports whether the configs with these keys run the same points from the same recipes
// in two trees. Comments, and other configs' variants in a shared recipe, do not count.
func SameInputs(before, after *project.Project, keys []string) (bool, error) {
	oldRecipes, err := recipe.Open(before)
	if err != nil {
		return false, err
	}
	newRecipes, err := recipe.Open(after)
	if err != nil {
		return false, err
	}
	sameRecipe := func(a, b recipe.Reference) bool {
		if a.IsScript() {
			return string(oldRecipes.File(a.File).Text) == string(newRecipes.File(b.File).Text)
		}
		was, oldFault := oldRecipes.Variants(a)
		is, newFault := newRecipes.Variants(b)
		return oldFault == newFault && slices.EqualFunc(was, is, func(x, y recipe.Variant) bool { return sameData(x.Root, y.Root) })
	}
	return !slices.ContainsFunc(keys, func(key string) bool {
		was, is := before.Lookup(key), after.Lookup(key)
		return was == nil || is == nil || !sameData(was.Node(), is.Node()) ||
			!slices.EqualFunc(oldRecipes.References(was), newRecipes.References(is), sameRecipe)
	}), nil
}

func sameData(a, b *yamldoc.Node) bool { return reflect.DeepEqual(a.Data(), b.Data()) }
