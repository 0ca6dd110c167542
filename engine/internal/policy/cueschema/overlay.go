package cueschema

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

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
	var problems []error
	referenced := map[string]bool{}
	for _, source := range effective {
		file, err := parser.ParseFile(source.Name, source.Data)
		if err != nil {
			return fmt.Errorf("%w%s", positioned(err, effective), syntaxAdvice(source, err))
		}
		collectReferences(file, referenced)
		if source.Overlay {
			declared = append(declared, topLevelLabels(file.Decls)...)
			problems = append(problems, checkImports(file), checkLayouts(file, effective))
		}
	}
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

var unquotedName = regexp.MustCompile(`(?:^|[\s{,])(\w+(?:-\w+)+)[?!]?:`)

// syntaxAdvice explains the commonest slip: CUE reads the hyphen in a bare name as a minus.
func syntaxAdvice(source Source, err error) string {
	line := textfile.Line(source.Data, cueerrors.Errors(err)[0].Position().Line())
	if name := unquotedName.FindStringSubmatch(line); name != nil {
		return fmt.Sprintf("; a name with a hyphen needs quotes: %q", name[1])
	}
	return ""
}

func checkImports(file *ast.File) error {
	for spec := range file.ImportSpecs() {
		if host, _, _ := strings.Cut(spec.Path.Value, "/"); strings.Contains(host, ".") {
			return fmt.Errorf("%s: only CUE's standard library can be imported", spec.Pos())
		}
	}
	return nil
}

// checkLayouts refuses a comparison with a layout that does not exist, whose fields would silently never apply.
func checkLayouts(file *ast.File, sources []Source) error {
	var errs []error
	ast.Walk(file, func(node ast.Node) bool {
		comparison, ok := node.(*ast.BinaryExpr)
		if !ok || (comparison.Op != token.EQL && comparison.Op != token.NEQ) {
			return true
		}
		variable, isName := comparison.X.(*ast.Ident)
		constant, isLiteral := comparison.Y.(*ast.BasicLit)
		if !isName || !isLiteral || variable.Name != "layout" {
			return true
		}
		name, _ := literal.Unquote(constant.Value)
		if known := layouts(sources); !slices.Contains(known, name) {
			errs = append(errs, fmt.Errorf("%s: there is no layout %s; the layouts are %s", constant.Pos(), constant.Value, strings.Join(known, ", ")))
		}
		return true
	}, nil)
	return errors.Join(errs...)
}

// layouts reads the choices of the top-level field "layout".
func layouts(sources []Source) []string {
	var d description
	for _, source := range sources {
		if !slices.Contains(declaredNames(source.Data), "layout") {
			continue
		}
		if file, err := parser.ParseFile(source.Name, source.Data); err == nil {
			ast.Walk(file, d.read, nil)
		}
	}
	return d.choices
}
