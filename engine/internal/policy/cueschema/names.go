package cueschema

import (
	"bytes"
	"slices"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"
)

// syntaxOf parses as much as it can. Loading the policy reports a mistake.
func syntaxOf(data []byte) *ast.File {
	if file, _ := parser.ParseFile("", data); file != nil {
		return file
	}
	return &ast.File{}
}

// DeclaredIn returns the names of a file's top-level fields.
func DeclaredIn(data []byte) []string { return declaredNames(syntaxOf(data)) }

// Mentions tells whether a file declares a name or refers to it.
func Mentions(data []byte, name string) bool { return len(offsetsOf(data, name)) > 0 }

// Rename gives a definition another name throughout a file.
func Rename(data []byte, from, to string) []byte {
	for _, at := range slices.Backward(offsetsOf(data, from)) {
		data = slices.Concat(data[:at], []byte(to), data[at+len(from):])
	}
	return data
}

func offsetsOf(data []byte, name string) (offsets []int) {
	if !bytes.Contains(data, []byte(name)) {
		return nil
	}
	ast.Walk(syntaxOf(data), nil, func(node ast.Node) {
		if ident, ok := node.(*ast.Ident); ok && ident.Name == name {
			offsets = append(offsets, ident.Pos().Offset())
		}
	})
	slices.Sort(offsets)
	return offsets
}

// RefersTo tells whether a file uses a name in a value.
func RefersTo(data []byte, name string) bool {
	referenced := map[string]bool{}
	collectReferences(syntaxOf(data), referenced)
	return referenced[name]
}
