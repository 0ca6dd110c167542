package family

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Index answers questions about commits, each once: a commit never changes. It is not safe for concurrent use.
type Index struct {
	repo   *gitrepo.Repo
	policy *policy.Policy
	cache  map[string]any
}

// NewIndex returns an empty index over a repository.
func NewIndex(repo *gitrepo.Repo, p *policy.Policy) *Index {
	return &Index{repo: repo, policy: p, cache: map[string]any{}}
}

// Cached returns what compute gives, and computes it only once for a question that names commits alone.
func Cached[T any](x *Index, compute func() (T, error), question ...string) (T, error) {
	key := strings.Join(question, "\x00")
	if answer, known := x.cache[key].(T); known {
		return answer, nil
	}
	answer, err := compute()
	if err == nil {
		x.cache[key] = answer
	}
	return answer, err
}

// Recipes opens the project and its recipes at a commit.
func (x *Index) Recipes(commit string) (*recipe.Loader, error) {
	return Cached(x, func() (*recipe.Loader, error) {
		p, err := project.Open(x.repo.Tree(commit), x.policy)
		if errors.Is(err, project.ErrNoProject) {
			return nil, unfitError{err}
		} else if err != nil {
			return nil, err
		}
		return recipe.Open(p)
	}, "recipes", commit)
}

// Family finds the configs with some keys at a commit.
func (x *Index) Family(commit string, keys []string) (*Family, error) {
	recipes, err := x.Recipes(commit)
	if err != nil {
		return nil, err
	}
	return Open(recipes, keys)
}

// Plan returns what the family measures at a commit.
func (x *Index) Plan(ctx context.Context, commit string, keys []string) (Plan, error) {
	return Cached(x, func() (Plan, error) {
		f, err := x.Family(commit, keys)
		if err != nil {
			return Plan{}, err
		}
		return f.plan(ctx)
	}, append([]string{"plan", commit}, keys...)...)
}

// Bumped returns the keys of the configs whose image differs between two commits.
func (x *Index) Bumped(from, to string) ([]string, error) {
	before, errBefore := x.Recipes(from)
	after, errAfter := x.Recipes(to)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(after.Project.Keys(), func(key string) bool {
		old := before.Project.Lookup(key)
		return old == nil || old.Image() == after.Project.Lookup(key).Image()
	}), nil
}

// MergeBase returns the commit of main that head has last merged or left.
func (x *Index) MergeBase(ctx context.Context, main, head string) (string, error) {
	return Cached(x, func() (string, error) { return x.repo.MergeBase(ctx, main, head) }, "merge-base", main, head)
}

// Merge returns what merging main into head gives.
func (x *Index) Merge(ctx context.Context, head, main string) (gitrepo.Merge, error) {
	return Cached(x, func() (gitrepo.Merge, error) { return x.repo.MergeTree(ctx, head, main) }, "merge", head, main)
}
