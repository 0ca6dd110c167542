package family

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// Index answers questions about commits, each once: a commit never changes. It is not safe for concurrent use.
type Index struct {
	repo   *gitrepo.Repo
	policy *policy.Policy
	kept   map[string]any
}

// NewIndex returns an empty index over a repository.
func NewIndex(repo *gitrepo.Repo, p *policy.Policy) *Index {
	return &Index{repo: repo, policy: p, kept: map[string]any{}}
}

// Cached returns what compute gives, and computes it only once for a question that names commits alone.
func Cached[T any](s *Index, compute func() (T, error), question ...string) (T, error) {
	key := strings.Join(question, "\x00")
	if answer, known := s.kept[key].(T); known {
		return answer, nil
	}
	answer, err := compute()
	if err == nil {
		s.kept[key] = answer
	}
	return answer, err
}

// Recipes opens the project and its recipes at a commit.
func (s *Index) Recipes(commit string) (*recipe.Loader, error) {
	return Cached(s, func() (*recipe.Loader, error) {
		p, err := project.Open(s.repo.Tree(commit), s.policy)
		if errors.Is(err, project.ErrNoProject) {
			return nil, unfitError{err}
		} else if err != nil {
			return nil, err
		}
		return recipe.Open(p)
	}, "recipes", commit)
}

// Family finds the configs with some keys at a commit.
func (s *Index) Family(commit string, keys []string) (*Family, error) {
	recipes, err := s.Recipes(commit)
	if err != nil {
		return nil, err
	}
	return Open(recipes, keys)
}

// Plan returns what the family measures at a commit.
func (s *Index) Plan(ctx context.Context, commit string, keys []string) (Plan, error) {
	return Cached(s, func() (Plan, error) {
		f, err := s.Family(commit, keys)
		if err != nil {
			return Plan{}, err
		}
		return f.plan(ctx)
	}, append([]string{"plan", commit}, keys...)...)
}

// Differs reports whether the family's points or recipes differ between two commits.
func (s *Index) Differs(from, to string, keys []string) (bool, error) {
	if from == to {
		return false, nil
	}
	return Cached(s, func() (bool, error) {
		before, errBefore := s.Recipes(from)
		after, errAfter := s.Recipes(to)
		if err := errors.Join(errBefore, errAfter); errors.Is(err, ErrUnfit) {
			return true, nil
		} else if err != nil {
			return false, err
		}
		same, err := sweep.SameInputs(before.Project, after.Project, keys)
		return !same, err
	}, append([]string{"differs", from, to}, keys...)...)
}

// Bumped returns the keys of the configs whose image differs between two commits.
func (s *Index) Bumped(from, to string) ([]string, error) {
	before, errBefore := s.Recipes(from)
	after, errAfter := s.Recipes(to)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(after.Project.Keys(), func(key string) bool {
		old := before.Project.Lookup(key)
		return old == nil || old.Image() == after.Project.Lookup(key).Image()
	}), nil
}

// HasEntry reports whether the changelog entries that head adds to main select every key.
func (s *Index) HasEntry(ctx context.Context, main, head string, keys []string) (bool, error) {
	selected, err := Cached(s, func() ([]string, error) {
		scope, err := sweep.ScopeOf(ctx, s.repo, s.policy, main, head)
		if err != nil {
			return nil, err
		}
		return scope.Keys(), nil
	}, "selected", main, head)
	return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(selected, key) }), err
}
