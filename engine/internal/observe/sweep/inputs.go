package sweep

import (
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// InputsDiffer reports whether the points or recipes of some configs differ between two commits.
func (r *Reader) InputsDiffer(from, to string, keys []string) (bool, error) {
	if from == to {
		return false, nil
	}
	return family.Cached(r.Index, func() (bool, error) {
		before, errBefore := r.Index.Recipes(from)
		after, errAfter := r.Index.Recipes(to)
		if err := errors.Join(errBefore, errAfter); errors.Is(err, family.ErrUnfit) {
			return true, nil
		} else if err != nil {
			return false, err
		}
		same, err := recipe.SameInputs(before.Project, after.Project, keys)
		return !same, err
	}, append([]string{"differs", from, to}, keys...)...)
}
