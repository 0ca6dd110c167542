package cueschema

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"

	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Needed returns the sources that some definitions depend on. Compiling only those keeps
// start-up short. It reads names from the text, so it may keep a file too many but never too few.
func Needed(sources []Source, definitions ...string) []Source {
	if slices.ContainsFunc(sources, func(source Source) bool { return source.Overlay }) {
		return sources
	}
	declarers := map[string][]int{}
	for i, source := range sources {
		for _, name := range declaredNames(source.Data) {
			declarers[name] = append(declarers[name], i)
		}
	}
	kept := make([]bool, len(sources))
	for pending := slices.Clone(definitions); len(pending) > 0; pending = pending[1:] {
		for _, i := range declarers[pending[0]] {
			if !kept[i] {
				kept[i] = true
				pending = append(pending, mentionedNames(sources[i].Data)...)
			}
		}
	}
	var needed []Source
	for i, source := range sources {
		if kept[i] {
			needed = append(needed, source)
		}
	}
	return needed
}

// declaredNames relies on `cue fmt`: a top-level field starts its line.
func declaredNames(src []byte) []string {
	var names []string
	for line := range bytes.Lines(src) {
		if name, _, found := bytes.Cut(line, []byte(":")); found && !bytes.ContainsFunc(name, endsName) {
			names = append(names, string(name))
		}
	}
	return names
}

func mentionedNames(src []byte) []string {
	var names []string
	for line := range bytes.Lines(src) {
		if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("//")) {
			names = append(names, strings.FieldsFunc(string(line), endsName)...)
		}
	}
	return names
}

func endsName(r rune) bool {
	letter := 'a' <= r|0x20 && r|0x20 <= 'z'
	return !letter && r != '#' && r != '_' && (r < '0' || r > '9')
}

// CheckOverlay refuses an overlay definition that would have no effect: one that is neither
// built in nor referenced, which is what a misspelt name looks like.
func CheckOverlay(builtin, effective []Source) error {
	known := map[string]bool{}
	for _, source := range builtin {
		for _, name := range declaredNames(source.Data) {
			known[name] = true
		}
	}
	var declared []*ast.Ident
	referenced := map[string]bool{}
	for _, source := range effective {
		file, err := parser.ParseFile(source.Name, source.Data)
		if err != nil {
			return positioned(err, effective)
		}
		collectReferences(file, referenced)
		if source.Overlay {
			declared = append(declared, topLevelLabels(file.Decls)...)
		}
	}
	var problems []error
	for _, label := range declared {
		if !known[label.Name] && !referenced[label.Name] {
			problems = append(problems, fmt.Errorf("%s: %s is not built in and nothing refers to it, so it has no effect%s",
				label.Pos(), label.Name, suggest.Hint(label.Name, slices.Sorted(maps.Keys(known)))))
		}
	}
	return errors.Join(problems...)
}

func topLevelLabels(declarations []ast.Decl) []*ast.Ident {
	var labels []*ast.Ident
	for _, declaration := range declarations {
		switch declaration := declaration.(type) {
		case *ast.Field:
			name, _, _ := ast.LabelName(declaration.Label)
			labels = append(labels, &ast.Ident{Name: name, NamePos: declaration.Pos()})
		case *ast.Comprehension:
			if body, ok := declaration.Value.(*ast.StructLit); ok {
				labels = append(labels, topLevelLabels(body.Elts)...)
			}
		}
	}
	return labels
}

func collectReferences(node ast.Node, referenced map[string]bool) {
	ast.Walk(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			collectReferences(node.Value, referenced)
			return false
		case *ast.Ident:
			referenced[node.Name] = true
		}
		return true
	}, nil)
}
