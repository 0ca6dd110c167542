package policy

import (
	"errors"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

// The files that merge, from every directory of the policy.
const (
	settingsFile = "settings.yaml"
	textsFile    = "texts.yaml"
)

// merged is several YAML files laid over each other: maps merge, and anything else replaces.
type merged struct {
	root   *yamldoc.Node
	layers []layer
}

type layer struct {
	name string
	root *yamldoc.Node
}

func (p *Policy) merge(name string) (merged, error) {
	files := p.filesWhere(func(file File) bool { return path.Base(file.Path) == name })
	// The file at the top of the overlay has the last word.
	if top := slices.IndexFunc(files, func(file File) bool { return file.Path == name }); top >= 0 {
		files = slices.Concat(files[:top], files[top+1:], files[top:top+1])
	}
	m := merged{root: &yamldoc.Node{Kind: yamldoc.Map}}
	for _, file := range files {
		root, err := parse(file.Name, file.Data)
		if err != nil {
			return m, err
		}
		// A section whose lines are all commented out is null, and changes nothing.
		m.root = yamldoc.Merge(m.root, root, func(under *yamldoc.Node) *yamldoc.Node { return under })
		m.layers = append(m.layers, layer{file.Name, root})
	}
	return m, nil
}

// blame words problems, each in the last file that says most about its path.
func (m merged) blame(problems []report.Problem) error {
	var errs []error
	for _, problem := range problems {
		errs = append(errs, problem.In(m.fileOf(problem.Path)))
	}
	return errors.Join(errs...)
}

func (m merged) fileOf(path []string) string {
	for depth := len(path); depth >= 0; depth-- {
		for _, layer := range slices.Backward(m.layers) {
			if layer.root.Get(path[:depth]...) != nil {
				return layer.name
			}
		}
	}
	return settingsFile
}

// parse reads one of the policy's own YAML or JSON files.
func parse(name string, src []byte) (*yamldoc.Node, error) {
	document, failure := yamldoc.ParseEither(src)
	if failure == nil && len(document.Duplicates) > 0 {
		failure = document.Duplicates[0]
	}
	if failure != nil {
		return nil, cueschema.SyntaxProblem(syntaxTexts(), failure).In(name)
	}
	return document.Root, nil
}
