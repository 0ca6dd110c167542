package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// checkNames reports settings, rules, input fields and enum values that do not exist. OPA's type
// checker knows no settings or enums, and loses track at a map with free keys such as input.configs.
func (p *Policy) checkNames(compiler *ast.Compiler, m module) error {
	// Each layout costs a compilation of the schemas, and most rules name nothing that the newest lacks.
	if p.checkNamesIn(compiler, m, "") == nil {
		return nil
	}
	return p.checkNamesIn(compiler, m, p.layoutNames()...)
}

func (p *Policy) checkNamesIn(compiler *ast.Compiler, m module, layouts ...string) error {
	input, err := p.inputOf(m, layouts)
	if err != nil {
		return err
	}
	data := p.outlineOfData(compiler)
	lacksResults := ruleID(m.pkg) != "" && m.category() != "" && p.inputName(p.groupOf(m)) != resultsInput
	var errs []error
	for _, rule := range compiler.Modules[m.Name].Rules {
		s := scope{lacksResults: lacksResults, roots: map[ast.Var]*cueschema.Outline{"data": data, "input": input}, aliases: aliasesIn(rule)}
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			errs = append(errs, s.checkRef(ref))
			return false
		})
		ast.WalkExprs(rule, func(expr *ast.Expr) bool {
			errs = append(errs, s.checkComparison(expr))
			return false
		})
	}
	return errors.Join(errs...)
}

// resultsInput is the field of #CheckInput that some categories are given alone, and the others never.
const resultsInput = "results"

// inputOf outlines the input that a module's rules are given. Nothing is known of a library's or a test's.
func (p *Policy) inputOf(m module, layouts []string) (*cueschema.Outline, error) {
	given := p.inputName(p.groupOf(m))
	switch {
	case m.crossFieldDefinition() != "":
		return p.crossFieldInput(m.crossFieldDefinition(), layouts)
	case ruleID(m.pkg) == "":
		return &cueschema.Outline{}, nil
	case m.category() == "" && !isNotice(m.pkg):
		return p.checkedInput("snapshot")
	case given != "check" && given != resultsInput:
		return p.checkedInput(given)
	}
	input, err := p.checkedInput("check")
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(input.Properties, func(name string, _ *cueschema.Outline) bool {
		return (name == resultsInput) != (given == resultsInput)
	})
	return input, p.outlineConfigs(input, layouts)
}

// outlineConfigs fills in the configs of a check's input, which #CheckInput leaves open as they vary by layout.
func (p *Policy) outlineConfigs(input *cueschema.Outline, layouts []string) error {
	if !p.overlayMayRead("value") {
		return nil
	}
	config, err := p.outlineIn(layouts, "#Config")
	if err != nil {
		return err
	}
	for _, side := range []string{"base", "head"} {
		if value := input.Field("configs").Field("any").Field(side).Field("value"); value != nil {
			*value = *config
		}
	}
	if value := input.Field("all_configs").Field("any").Field("value"); value != nil {
		*value = *config
	}
	return nil
}

// outlineIn gives a definition the fields that it has in any of some layouts.
func (p *Policy) outlineIn(layouts []string, definition string) (*cueschema.Outline, error) {
	outline := &cueschema.Outline{}
	for _, layout := range layouts {
		schema, err := p.ProjectSchema(layout)
		if err != nil {
			return nil, err
		}
		outline.Add(schema.PartialOutline(definition, p.overlayMayRead))
	}
	return outline, nil
}

// outlineOfData has the settings, the compiled rules, and the names of the packages that were not compiled.
func (p *Policy) outlineOfData(compiler *ast.Compiler) *cueschema.Outline {
	data := outlineOfRules(compiler.RuleTree.Child(ast.DefaultRootDocument.Value))
	for _, m := range p.modules() {
		if m.isTest() || compiler.Modules[m.Name] != nil {
			continue
		}
		outline := data
		for name := range strings.SplitSeq(m.pkg, ".") {
			if outline.Properties[name] == nil {
				outline.Properties[name] = outlineOfValue(nil)
			}
			outline = outline.Properties[name]
		}
	}
	data.Properties["settings"] = outlineOfValue(p.settings)
	return data
}

func outlineOfRules(node *ast.TreeNode) *cueschema.Outline {
	outline := &cueschema.Outline{Properties: map[string]*cueschema.Outline{}}
	if node == nil {
		return outline
	}
	for key, child := range node.Children {
		if name, ok := key.(ast.String); ok && len(node.Values) == 0 { // Below a rule, any name may turn up.
			outline.Properties[string(name)] = outlineOfRules(child)
		}
	}
	return outline
}

func outlineOfValue(value any) *cueschema.Outline {
	outline := &cueschema.Outline{Properties: map[string]*cueschema.Outline{}}
	section, _ := value.(map[string]any)
	for name, inner := range section {
		outline.Properties[name] = outlineOfValue(inner)
	}
	return outline
}

// scope is what the variables of one compiled rule stand for.
type scope struct {
	// lacksResults marks a check rule that is given no results.
	lacksResults bool
	roots        map[ast.Var]*cueschema.Outline
	aliases      map[ast.Var]ast.Ref
}

// aliasesIn finds the variables that are bound once, to a reference.
func aliasesIn(rule *ast.Rule) map[ast.Var]ast.Ref {
	aliases := map[ast.Var]ast.Ref{}
	bind := func(name, value *ast.Term, steps ...*ast.Term) {
		if variable, ok := name.Value.(ast.Var); ok {
			if _, again := aliases[variable]; again || refOf(value) == nil {
				aliases[variable] = nil
			} else {
				aliases[variable] = refOf(value).Concat(steps)
			}
		}
	}
	ast.WalkExprs(rule, func(expr *ast.Expr) bool {
		if every, ok := expr.Terms.(*ast.Every); ok {
			bind(every.Value, every.Domain, ast.VarTerm("_"))
		} else if expr.IsEquality() && !expr.Negated && !ast.IsConstant(expr.Operand(1).Value) {
			bind(expr.Operand(0), expr.Operand(1))
		}
		return false
	})
	return aliases
}

func refOf(term *ast.Term) ast.Ref {
	if _, ok := term.Value.(ast.Var); ok {
		return ast.Ref{term}
	}
	ref, _ := term.Value.(ast.Ref)
	return ref
}

// expand rewrites a reference to start at data or input, if it does through aliases.
func (s scope) expand(ref ast.Ref) ast.Ref {
	for range len(s.aliases) + 1 {
		if len(ref) == 0 {
			break
		}
		head, _ := ref[0].Value.(ast.Var)
		if s.roots[head] != nil {
			return ref
		}
		if s.aliases[head] == nil {
			break
		}
		ref = s.aliases[head].Concat(ref[1:])
	}
	return nil
}

// outline follows an expanded reference. It gives nil where anything may be found.
func (s scope) outline(ref ast.Ref) *cueschema.Outline {
	if len(ref) == 0 {
		return nil
	}
	head, _ := ref[0].Value.(ast.Var)
	outline := s.roots[head]
	for _, step := range ref[1:] {
		if name, constant := step.Value.(ast.String); constant {
			outline = outline.Field(string(name))
		} else if outline != nil {
			outline = cmp.Or(outline.Items, outline.Values)
		}
	}
	return outline
}

func (s scope) checkRef(written ast.Ref) error {
	ref := s.expand(written)
	// The steps that come from an alias are checked where they are written.
	for i := max(1, len(ref)-len(written)+1); i < len(ref); i++ {
		name, constant := ref[i].Value.(ast.String)
		parent := s.outline(ref[:i])
		if !constant || parent == nil {
			continue
		}
		at := cmp.Or(ref[i].Location, written[0].Location)
		if s.wantsResults(ref[:i+1]) {
			return mistakeAt(at, "only the rules in %s%s are given results, so this one would never fire", checkRules, resultsInput)
		}
		if parent.Field(string(name)) == nil && (len(parent.Properties) > 0 || ref[:i].String() == "data.settings.custom") {
			return mistakeAt(at, "%s is never defined%s", shown(ref[:i+1]), alternatives(string(name), slices.Sorted(maps.Keys(parent.Properties))))
		}
	}
	return nil
}

// readsResults are the references that have no value without results.
var readsResults = []string{"input.results", "data.klaud.results.compared", "data.klaud.results.curves", "data.klaud.results.compared_evals"}

func (s scope) wantsResults(ref ast.Ref) bool {
	return s.lacksResults && slices.Contains(readsResults, ref.String())
}

// checkComparison reports a string that is compared with a field which can never hold it.
func (s scope) checkComparison(expr *ast.Expr) error {
	if !expr.IsCall() || !slices.Contains([]string{ast.Equality.Name, ast.Equal.Name, ast.NotEqual.Name}, expr.Operator().String()) {
		return nil
	}
	for i := range 2 {
		text, constant := expr.Operand(i).Value.(ast.String)
		field := s.expand(refOf(expr.Operand(1 - i)))
		if outline := s.outline(field); constant && outline != nil && outline.Enum != nil && !slices.Contains(outline.Enum, string(text)) {
			return mistakeAt(expr.Operand(i).Location, "%s is never %s%s", shown(field), text, alternatives(string(text), outline.Enum))
		}
	}
	return nil
}

// shown writes a reference without the compiler's names for variables.
func shown(ref ast.Ref) string {
	plain := slices.Clone(ref)
	for i, step := range plain {
		if _, variable := step.Value.(ast.Var); variable && i > 0 {
			plain[i] = ast.VarTerm("_")
		}
	}
	return plain.String()
}

// alternatives ends a message with the nearest name, or else with all of them if they are few.
func alternatives(word string, names []string) string {
	const most = 20
	if hint := suggest.Hint(word, names); hint != "" || len(names) == 0 || len(names) > most {
		return hint
	}
	return fmt.Sprintf("; the choices are %s", strings.Join(names, ", "))
}
