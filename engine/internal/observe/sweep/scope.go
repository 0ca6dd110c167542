package sweep

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

// Scope is what a sweep of one commit is asked to run: the changelog entries that the commit adds.
type Scope struct {
	// Base is the project at the merge base, and Head at the commit.
	Base, Head *project.Project
	Entries    []changelog.Entry
}

// ScopeOf reads the scope of a sweep of head, a commit of a pull request against baseTip.
func ScopeOf(ctx context.Context, repo *gitrepo.Repo, p *policy.Policy, baseTip, head string) (Scope, error) {
	mergeBase, err := repo.MergeBase(ctx, baseTip, head)
	if err != nil {
		return Scope{}, err
	}
	var scope Scope
	if scope.Base, scope.Head, err = project.OpenChange(repo.Tree(mergeBase), repo.Tree(head), p); err != nil {
		return Scope{}, err
	}
	// A changelog that does not parse starts no sweep, and check reports it.
	diff, _ := changelog.Compare(changelogOf(scope.Base), changelogOf(scope.Head))
	scope.Entries = diff.Added
	return scope, nil
}

func changelogOf(p *project.Project) []byte { return changelog.LF(p.ReadFile(p.ChangelogPath()).Text) }

// Keys returns the keys of the valid configs that the entries select, in file order.
func (s Scope) Keys() []string {
	return slices.DeleteFunc(s.Head.Keys(), func(key string) bool {
		selected := slices.ContainsFunc(s.Entries, func(entry changelog.Entry) bool { return selects(entry, key) })
		return !selected || !isValid(s.Head, key)
	})
}

// Plan returns the points and default evals that the entries ask for.
func (s Scope) Plan(ctx context.Context) (matrix.Matrix, error) {
	plan, err := matrix.Plan(ctx, s.Head, s.Keys())
	if err != nil {
		return plan, err
	}
	old, err := matrix.Plan(ctx, s.Base, slices.DeleteFunc(s.Keys(), func(key string) bool { return !isValid(s.Base, key) }))
	plan.Points = slices.DeleteFunc(plan.Points, func(point matrix.Point) bool {
		if slices.ContainsFunc(old.Points, func(p matrix.Point) bool { p.Smoke = point.Smoke; return p == point }) {
			return !s.asksFor(point, "evals-only", "all-evals", "append-only")
		}
		return !s.asksFor(point, "evals-only", "all-evals")
	})
	plan.Evals = slices.DeleteFunc(plan.Evals, func(eval matrix.Eval) bool { return !s.asksFor(eval.Point, "no-evals", "append-only") })
	return plan, err
}

// asksFor reports whether an entry with none of these flags selects the point.
func (s Scope) asksFor(point matrix.Point, flags ...string) bool {
	return slices.ContainsFunc(s.Entries, func(entry changelog.Entry) bool {
		scenarios := texts(entry, "scenario-type")
		return selects(entry, point.Config) &&
			(len(scenarios) == 0 || slices.Contains(scenarios, point.Scenario)) &&
			!slices.ContainsFunc(flags, func(flag string) bool { return entry.Node().Get(flag).Data() == true })
	})
}

func selects(entry changelog.Entry, key string) bool {
	return slices.ContainsFunc(texts(entry, "config-keys"), func(pattern string) bool { return changelog.Matches(pattern, key) })
}

func texts(entry changelog.Entry, field string) []string {
	var found []string
	for _, element := range entry.Node().Get(field).Elements() {
		found = append(found, element.Str())
	}
	return found
}

func isValid(p *project.Project, key string) bool {
	config := p.Lookup(key)
	if config == nil {
		return false
	}
	_, err := config.Data()
	return err == nil
}
