// Package scaffold writes the files that an overlay starts from. It never replaces one.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

//go:embed template
var template embed.FS

// Sample returns commented settings, and one rule with its test. The rule reads those settings.
func Sample() tree.Files {
	files := tree.Files{}
	// Reading from the binary's own memory cannot fail.
	_ = fs.WalkDir(template, "template", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			files[strings.TrimPrefix(name, "template/")], _ = template.ReadFile(name)
		}
		return nil
	})
	return files
}

// Builtin returns the built-in files that each name stands for: a file, a directory or a rule's id.
func Builtin(names []string) (tree.Files, error) {
	rules, err := policy.Builtin().Rules()
	if err != nil {
		return nil, err
	}
	files := tree.Files{}
	for _, name := range names {
		wanted := path.Clean(filepath.ToSlash(name))
		if i := slices.IndexFunc(rules, func(rule policy.Rule) bool { return rule.ID == wanted }); i >= 0 {
			wanted = rules[i].File
		}
		wanted = strings.TrimPrefix(wanted, "policy/")
		known, found := policy.Builtin().RuleIDs(), false
		for _, file := range policy.BuiltinFiles() {
			known = append(known, file.Path, path.Dir(file.Path))
			if wanted == "." || strings.HasPrefix(file.Path+"/", wanted+"/") {
				files[file.Path], found = file.Data, true
			}
		}
		if !found {
			return nil, fmt.Errorf("no built-in file, directory or rule is called %q%s", name, hint(wanted, known))
		}
	}
	return files, nil
}

func hint(name string, known []string) string {
	same := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return path.Base(other) != path.Base(name) })
	if same = slices.Compact(slices.Sorted(slices.Values(same))); len(same) > 0 {
		return "; did you mean " + strings.Join(same, " or ") + "?"
	}
	return suggest.Hint(name, known)
}

// Written says what became of some files.
type Written struct {
	Created []string `json:"created"`
	// Kept lists the files that were there already, and stay as they were.
	Kept []string `json:"kept"`
}

// Write creates the files that dir lacks. No symbolic link leads it outside dir.
func Write(dir string, files tree.Files) (Written, error) {
	written := Written{Created: []string{}, Kept: []string{}}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return written, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return written, err
	}
	defer root.Close()

	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch full, err := filepath.Join(dir, name), create(root, name, files[name]); {
		case err == nil:
			written.Created = append(written.Created, full)
		case errors.Is(err, errPresent):
			written.Kept = append(written.Kept, full)
		default:
			return written, fmt.Errorf("writing %s: %w", full, err)
		}
	}
	return written, nil
}

var errPresent = errors.New("the file exists")

func create(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return errPresent
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, root.Remove(name)) // Half a file would be kept by the next attempt.
	}
	return nil
}
