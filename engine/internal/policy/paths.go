package policy

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// pathKind says what a setting's path must name.
type pathKind string

const (
	projectFile pathKind = "file"
	// oneOfFiles is a list of which one file must exist.
	oneOfFiles pathKind = "files"
	projectDir pathKind = "directory"
	// topDir is relative to the repository's root, and the others to the project.
	topDir pathKind = "project"
)

var pathSettings = []struct {
	name string
	kind pathKind
}{
	{"repository.project_dir", topDir},
	{"repository.masters", projectFile},
	{"repository.runners", projectFile},
	{"repository.changelog", projectFile},
	{"repository.eval_floors", oneOfFiles},
	{"recipes.single_node_dir", projectDir},
	{"recipes.multi_node_dir", projectDir},
	{"recipes.bare_name_dir", projectDir},
}

// Paths are the files and directories that an overlay's settings name. It is plain data, so that
// the process which loads a proposed overlay can pass it to the one that has the repository.
type Paths struct {
	// ProjectDir and Masters find the project, whoever sets them.
	ProjectDir string
	Masters    []string
	Named      []NamedPath
}

// NamedPath is one path that must exist.
type NamedPath struct {
	Kind pathKind
	// AnyOf holds the path, or several of which one is enough.
	AnyOf []string
	// IfMissing is the problem to report.
	IfMissing report.Problem
}

// Paths returns the paths that the overlay sets. The defaults cover several layouts, and need not exist.
func (p *Policy) Paths() Paths {
	texts := func(setting string) (found []string) {
		for _, node := range stringsIn(p.merged.root.Get(strings.Split(setting, ".")...)) {
			found = append(found, node.Text)
		}
		return found
	}
	paths := Paths{ProjectDir: p.merged.root.Get("repository", "project_dir").Str(), Masters: texts("repository.masters")}
	for _, setting := range pathSettings {
		for _, value := range p.ownValues(strings.Split(setting.name, ".")...) {
			named := NamedPath{Kind: setting.kind, AnyOf: []string{value.Text}}
			if setting.kind == oneOfFiles {
				named.AnyOf = texts(setting.name)
			}
			named.IfMissing = p.problem(value.file, value.Line, value.Column, "load.missing-"+string(setting.kind),
				i18n.Values{"setting": setting.name, "path": strings.Join(named.AnyOf, ", ")})
			if paths.Named = append(paths.Named, named); setting.kind == oneOfFiles {
				break
			}
		}
	}
	return paths
}

// Missing returns a problem for each path that a repository does not have.
func (p Paths) Missing(repository tree.Tree) ([]report.Problem, error) {
	if len(p.Named) == 0 {
		return nil, nil
	}
	var failure error
	has := func(kind pathKind, dir string, names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			found, err := exists(repository, kind, path.Join(dir, name))
			failure = errors.Join(failure, err)
			return found
		})
	}
	project := "."
	if has(projectFile, p.ProjectDir, p.Masters) {
		project = p.ProjectDir
	}
	var problems []report.Problem
	for _, named := range p.Named {
		dir := project
		if named.Kind == topDir {
			dir = "."
		}
		if !has(named.Kind, dir, named.AnyOf) {
			problems = append(problems, named.IfMissing)
		}
	}
	return problems, failure
}

func exists(repository tree.Tree, kind pathKind, name string) (bool, error) {
	if !fs.ValidPath(name) {
		return false, nil
	}
	if kind == projectDir || kind == topDir {
		files, err := repository.List(name)
		return len(files) > 0 && !slices.Contains(files, name), absentIsNoError(err)
	}
	_, err := repository.Read(name)
	if errors.Is(err, textfile.ErrTooLarge) {
		return true, nil
	}
	return err == nil, absentIsNoError(err)
}

func absentIsNoError(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, tree.ErrOutside) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return err
}
