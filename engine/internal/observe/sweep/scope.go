package sweep

import (
	"cmp"
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

// Scope is what a sweep of one commit is asked to run: the changelog entries that the commit adds.
type Scope struct{ change.Facts }

// Scope reads the scope of a sweep of head, a commit of a pull request against tip.
func (r *Reader) Scope(ctx context.Context, tip, head string) (Scope, error) {
	return family.Cached(r.Index, func() (Scope, error) {
		facts, _, err := change.Commits{Repo: r.Repo, Base: tip, Head: head}.Gather(ctx, r.Policy)
		return Scope{facts}, err
	}, "scope", tip, head)
}

// Keys returns the keys of the valid configs that the entries select, in file order.
func (s Scope) Keys() []string {
	selected := s.Selected()
	return slices.DeleteFunc(s.Head.Keys(), func(key string) bool { return !slices.Contains(selected, key) || !isValid(s.Head, key) })
}

// selectionInput is the CUE definition #SelectionInput.
type selectionInput struct {
	Entries []change.AddedEntry `json:"entries"`
	Head    matrix.Matrix       `json:"head"`
	Base    matrix.Matrix       `json:"base"`
}

// Plan returns the points and default evals that the entries ask for.
func (s Scope) Plan(ctx context.Context) (planned matrix.Matrix, err error) {
	in := selectionInput{Entries: s.Input.Changelog.Added}
	if in.Head, err = matrix.Plan(ctx, s.Head, s.Keys()); err != nil {
		return planned, err
	}
	if in.Base, err = matrix.Plan(ctx, s.Base, slices.DeleteFunc(s.Keys(), func(key string) bool { return !isValid(s.Base, key) })); err != nil {
		return planned, err
	}
	err = s.Head.Policy.Eval(ctx, "data.klaud.sweeps.selection.plan", in, &planned)
	return planned, cmp.Or(err, s.ReadErr())
}

func isValid(p *project.Project, key string) bool {
	config := p.Lookup(key)
	if config == nil {
		return false
	}
	_, err := config.Data()
	return err == nil
}
