package cueschema

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// CheckOverlay refuses an overlay definition that would have no effect: one that is neither
// built in nor referenced, which is what a misspelt name looks like.
func CheckOverlay(builtin, effective []Source, layouts []string) error {
	var declared []*ast.Ident
	var problems []error
	referenced := map[string]bool{}
	for _, source := range effective {
		if !source.Overlay {
			continue
		}
		file, err := parser.ParseFile(source.Name, source.Data)
		if err != nil {
			problem := positioned(err, effective)
			problem.Help = syntaxAdvice(textfile.Line(source.Data, problem.Line))
			return problem
		}
		collectReferences(file, referenced)
		declared = append(declared, topLevelLabels(file.Decls)...)
		problems = append(problems, checkImports(file), checkLayouts(file, layouts))
	}
	known := map[string]bool{}
	unknown := func(label *ast.Ident) bool { return !known[label.Name] && !referenced[label.Name] }
	// Parsing is slow, so it starts with the files that seem to have the names, and ends when all are found.
	likely := slices.DeleteFunc(slices.Clone(builtin), func(source Source) bool {
		return !slices.ContainsFunc(declared, func(label *ast.Ident) bool { return source.mayDeclare(label.Name) })
	})
	for _, source := range slices.Concat(likely, builtin) {
		if declared = slices.DeleteFunc(declared, func(label *ast.Ident) bool { return !unknown(label) }); len(declared) == 0 {
			break
		}
		file, err := source.parse()
		if err != nil {
			return err
		}
		collectReferences(file, referenced)
		for _, label := range topLevelLabels(file.Decls) {
			known[label.Name] = true
		}
	}
	for _, label := range declared {
		if unknown(label) {
			problems = append(problems, unusedDefinition(label, slices.Sorted(maps.Keys(known))))
		}
	}
	return errors.Join(problems...)
}

func unusedDefinition(label *ast.Ident, known []string) report.Problem {
	problem := problemAt(label.Pos(), i18n.Text{
		En: label.Name + " is not built in and nothing refers to it, so it has no effect",
		Zh: label.Name + " 不是内置定义，也没有被引用，因此不起作用",
	})
	if nearest := suggest.Nearest(label.Name, known); nearest != "" {
		problem.Help = i18n.Text{En: fmt.Sprintf("did you mean %q?", nearest), Zh: fmt.Sprintf("是否想写 %q？", nearest)}
	}
	return problem
}

// topLevelLabels names a file's top-level fields. Each name's Node is the field's value.
func topLevelLabels(declarations []ast.Decl) []*ast.Ident {
	var labels []*ast.Ident
	for _, declaration := range declarations {
		switch declaration := declaration.(type) {
		case *ast.Field:
			name, _, _ := ast.LabelName(declaration.Label)
			labels = append(labels, &ast.Ident{Name: name, NamePos: declaration.Pos(), Node: declaration.Value})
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
func syntaxAdvice(line string) i18n.Text {
	if name := unquotedName.FindStringSubmatch(line); name != nil {
		return i18n.Text{En: fmt.Sprintf("a name with a hyphen needs quotes: %q", name[1]), Zh: fmt.Sprintf("含连字符的名称需要加引号：%q", name[1])}
	}
	return i18n.Text{}
}

func checkImports(file *ast.File) error {
	for spec := range file.ImportSpecs() {
		if host, _, _ := strings.Cut(spec.Path.Value, "/"); strings.Contains(host, ".") {
			return problemAt(spec.Pos(), i18n.Text{En: "only CUE's standard library can be imported", Zh: "只能导入 CUE 标准库"})
		}
	}
	return nil
}

// checkLayouts refuses a comparison with a layout that does not exist, whose fields would silently never apply.
func checkLayouts(file *ast.File, known []string) error {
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
		if !slices.Contains(known, name) {
			errs = append(errs, problemAt(constant.Pos(), i18n.Fill(
				i18n.Text{En: "there is no layout {name}; the layouts are {known}", Zh: "没有布局 {name}；可用的布局有 {known}"},
				i18n.Values{"name": constant.Value, "known": known})))
		}
		return true
	}, nil)
	return errors.Join(errs...)
}
