package policy

import (
	"errors"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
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
		m.root = overlayNode(m.root, root)
		m.layers = append(m.layers, layer{file.Name, root})
	}
	return m, nil
}

func overlayNode(under, over *yamldoc.Node) *yamldoc.Node {
	// A section whose lines are all commented out changes nothing.
	if under.Kind == yamldoc.Map && over.Kind == yamldoc.Null {
		return under
	}
	if under.Kind != yamldoc.Map || over.Kind != yamldoc.Map {
		return over
	}
	both := *over
	both.Fields = slices.Clone(under.Fields)
	for _, field := range over.Fields {
		i := slices.IndexFunc(both.Fields, func(f yamldoc.Field) bool { return f.Key.Text == field.Key.Text })
		if i < 0 {
			both.Fields = append(both.Fields, field)
			continue
		}
		both.Fields[i] = yamldoc.Field{Key: field.Key, Value: overlayNode(both.Fields[i].Value, field.Value)}
	}
	return &both
}

// blame words problems, each in the last file that says most about its path.
func (m merged) blame(problems []cueschema.Problem) error {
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
