package cueschema

import (
	"regexp"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/token"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// badPatterns finds the regular expressions that the overlay writes out and that do not compile.
// They are Advisory, since the first release loaded such an overlay.
func (s *Schema) badPatterns() []report.Problem {
	var problems []report.Problem
	for _, file := range s.overlayFiles {
		ast.Walk(file, nil, func(node ast.Node) {
			written := constant(patternOperand(node))
			if written == nil {
				return
			}
			pattern, notText := literal.Unquote(written.Value)
			if _, err := regexp.Compile(pattern); notText == nil && err != nil {
				texts, values := s.options.Texts(), i18n.Values{"pattern": pattern, "detail": err.Error()}
				problem := problemAt(written.Pos(), texts.Format("load.bad-regex", values))
				problem.Help, problem.Advisory = texts.Format("load.bad-regex.help", values), true
				problems = append(problems, problem)
			}
		})
	}
	return problems
}

// patternOperand returns what a match operator or a function of the package regexp compiles, or nil.
func patternOperand(node ast.Node) ast.Node {
	switch node := node.(type) {
	case *ast.UnaryExpr:
		if node.Op == token.MAT || node.Op == token.NMAT {
			return node.X
		}
	case *ast.BinaryExpr:
		if node.Op == token.MAT || node.Op == token.NMAT {
			return node.Y
		}
	case *ast.CallExpr:
		function, ok := node.Fun.(*ast.SelectorExpr)
		if !ok || len(node.Args) < 2 { // QuoteMeta and Valid take any text.
			return nil
		}
		if pkg, ok := function.X.(*ast.Ident); ok && pkg.Name == "regexp" {
			return node.Args[0]
		}
	}
	return nil
}

// constant returns the literal that an expression is, or names within its file, or nil.
func constant(node ast.Node) *ast.BasicLit {
	if name, ok := node.(*ast.Ident); ok {
		node = name.Node
	}
	if let, ok := node.(*ast.LetClause); ok {
		node = let.Expr
	}
	written, _ := node.(*ast.BasicLit)
	return written
}
