// Package owners reads a repository's CODEOWNERS file as GitHub does.
package owners

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/hmarr/codeowners"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// maxBytes is the size from which GitHub does not load the file.
const maxBytes = 3 << 20

// File is the rules of a CODEOWNERS file.
type File struct{ rules codeowners.Ruleset }

// Read reads the first file in GitHub's three places. Without one, nothing has an owner.
// GitHub reads the base branch's, so that a pull request cannot choose its own reviewers.
func Read(t tree.Tree) (File, error) {
	for _, path := range []string{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"} {
		text, err := t.Read(path)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, tree.ErrOutside) {
			continue
		} else if err != nil || len(text) >= maxBytes {
			return File{}, err
		}
		return parse(string(text)), nil
	}
	return File{}, nil
}

// parse reads each line alone, because the library rejects a whole file for one bad line and GitHub skips that line.
func parse(text string) File {
	var file File
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if rules, err := codeowners.ParseFile(strings.NewReader(line)); err == nil {
			file.rules = append(file.rules, rules...)
		}
	}
	return file
}

// Of returns the owners of a path from the repository's root, each as @login, @org/team or an email address.
// The last line that matches decides.
func (f File) Of(path string) ([]string, error) {
	rule, err := f.rules.Match(path)
	if rule == nil || err != nil {
		return nil, err
	}
	var names []string
	for _, owner := range rule.Owners {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, owner.String()) }) {
			names = append(names, owner.String())
		}
	}
	return names, nil
}
