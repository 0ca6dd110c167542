package recipe

import (
	"bytes"
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// SameInputs reports whether the configs with some keys measure the same in two trees: they have
// the same values, and run the same variants and scripts. Comments, layout, a variant's "name" and
// other configs' variants do not count.
//
// A config that is absent or does not parse is never the same. A recipe that cannot be expanded is
// the same only if its bytes are, and one that the tree cannot deliver is an error.
func SameInputs(before, after *project.Project, keys []string) (bool, error) {
	old, errBefore := Open(before)
	now, errAfter := Open(after)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return false, err
	}
	for _, key := range keys {
		if same, err := sameConfig(old, now, key); !same {
			return false, err
		}
	}
	return true, nil
}

func sameConfig(old, now *Loader, key string) (bool, error) {
	was, is := old.Project.Lookup(key), now.Project.Lookup(key)
	if was == nil || is == nil || is.Node() == nil || !reflect.DeepEqual(was.Node().Data(), is.Node().Data()) {
		return false, nil
	}
	oldReferences, newReferences := old.sortedReferences(was), now.sortedReferences(is)
	if len(oldReferences) != len(newReferences) {
		return false, nil
	}
	for i := range oldReferences {
		if same, err := sameRecipe(old, now, oldReferences[i], newReferences[i]); !same {
			return false, err
		}
	}
	return true, nil
}

// sortedReferences does not depend on the order in which a config writes its scenarios.
func (l *Loader) sortedReferences(config *project.Config) []Reference {
	references := l.References(config)
	slices.SortFunc(references, func(a, b Reference) int { return slices.Compare(a.At, b.At) })
	return references
}

func sameRecipe(old, now *Loader, a, b Reference) (bool, error) {
	oldFile, newFile := old.File(a.File), now.File(b.File)
	if err := cmp.Or(oldFile.readErr, newFile.readErr); err != nil {
		return false, err
	}
	switch {
	case oldFile.Absent != newFile.Absent, a.IsScript() != b.IsScript():
		return false, nil
	case bytes.Equal(oldFile.Raw, newFile.Raw):
		return true, nil
	case a.IsScript():
		return oldFile.scriptDigest() == newFile.scriptDigest(), nil
	}
	was, oldFailure := old.Variants(a)
	is, newFailure := now.Variants(b)
	return oldFailure == "" && newFailure == "" && reflect.DeepEqual(measuredValues(was), measuredValues(is)), nil
}

// measuredValues orders variants by block, and leaves out "name", which only labels the job.
func measuredValues(variants []Variant) []any {
	slices.SortFunc(variants, func(a, b Variant) int { return strings.Compare(a.Name, b.Name) })
	var values []any
	for _, variant := range variants {
		root := *variant.Root
		root.Fields = slices.DeleteFunc(slices.Clone(root.Fields), func(field yamldoc.Field) bool { return field.Key.Text == "name" })
		values = append(values, root.Data())
	}
	return values
}
