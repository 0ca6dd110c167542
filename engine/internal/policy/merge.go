package policy

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"sync"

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
	file File
	root *yamldoc.Node
}

// builtinLayers holds each built-in YAML file once it has been parsed. Nothing changes a node.
var builtinLayers sync.Map

func layerOf(file File) (layer, error) {
	read := func() (layer, error) {
		root, err := parse(file.Name, file.Data)
		return layer{file, root}, err
	}
	if file.Overlay {
		return read()
	}
	return cached(&builtinLayers, file.Name, read)
}

// layers parses the files with one base name, lowest first. It leaves out, and reports, those that do not parse.
// Of the built-in files it takes only those that hold some text, which may be "".
func (p *Policy) layers(name, holding string) ([]layer, error) {
	files := p.filesWhere(func(file File) bool {
		return path.Base(file.Path) == name && (file.Overlay || bytes.Contains(file.Data, []byte(holding)))
	})
	// The file at the top of the overlay overrides all others.
	if top := slices.IndexFunc(files, func(file File) bool { return file.Path == name }); top >= 0 {
		files = slices.Concat(files[:top], files[top+1:], files[top:top+1])
	}
	var added, layers []layer
	var errs []error
	for _, file := range files {
		own, err := layerOf(file)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		layers = append(layers, own)
		if builtin, replaced := builtinAt(file.Path); replaced && file.Overlay {
			under, err := layerOf(builtin)
			if err != nil {
				return nil, err
			}
			added = append(added, layer{builtin, addedSince(releasedKeys(file.Path), under.root, own.root, true)})
		}
	}
	return append(added, layers...), errors.Join(errs...)
}

func (p *Policy) merge(name string) (merged, error) {
	layers, err := p.layers(name, "")
	m := merged{root: &yamldoc.Node{Kind: yamldoc.Map}, layers: layers}
	for _, layer := range layers {
		// A section whose lines are all commented out is null, and changes nothing.
		m.root = yamldoc.Merge(m.root, layer.root, func(under *yamldoc.Node) *yamldoc.Node { return under })
	}
	return m, err
}

// inFiles makes errors of problems, each in the last file that says most about its path.
func (m merged) inFiles(problems []report.Problem) error {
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
				return layer.file.Name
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
