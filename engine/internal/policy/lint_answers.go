package policy

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// form is what the objects of an entry point look like.
type form struct {
	keys []string
	// open allows other keys, unless they look like a typo.
	open bool
	// needs lists sets of keys of which an object has at least one each.
	needs [][]string
	// choices are the values that some keys take.
	choices map[string][]string
}

// checkAnswers checks the findings and proposals that a module writes out in full. A slip in one
// would otherwise show only when the rule first fires, on somebody else's pull request.
func (p *Policy) checkAnswers(parsed *ast.Module, m module) error {
	var errs []error
	for _, rule := range parsed.Rules {
		if !slices.Contains(entryPoints(m.pkg), nameOf(rule)) {
			continue
		}
		if !givesSet(rule.Head) {
			errs = append(errs, mistakeAt(rule.Location, "%[1]s must be a set: write `%[1]s contains {...} if {...}`", nameOf(rule)))
		} else if answer := answerOf(rule); answer != nil {
			errs = append(errs, p.formOf(nameOf(rule)).check(answer))
		}
	}
	return errors.Join(errs...)
}

func givesSet(head *ast.Head) bool {
	if head.Value == nil || len(head.Ref()) > 1 {
		return len(head.Args) == 0
	}
	switch head.Value.Value.(type) {
	case ast.Set, *ast.SetComprehension, ast.Var, ast.Ref, ast.Call:
		return len(head.Args) == 0
	}
	return false
}

// answerOf returns the object that a rule adds, if it stands in the head or is assigned in the body.
func answerOf(rule *ast.Rule) *ast.Term {
	answer := rule.Head.Key
	if answer == nil {
		return nil
	}
	for _, expr := range rule.Body {
		if (expr.IsAssignment() || expr.IsEquality()) && expr.Operand(0).Equal(answer) {
			answer = expr.Operand(1)
		}
	}
	if _, ok := answer.Value.(ast.Object); !ok {
		return nil
	}
	return answer
}

func (p *Policy) formOf(entry string) form {
	if entry == "effects" {
		return p.effectForm()
	}
	choices := map[string][]string{"text": slices.Sorted(maps.Keys(p.Texts()))}
	if entry == "findings" {
		choices["at_most"] = severityCaps
		return form{
			keys:  []string{"message", "help", "text", "values", "file", "path", "line", "column", "configs", "at_most", "lowered_by"},
			needs: [][]string{{"message", "text"}}, choices: choices,
		}
	}
	// The schemas have compiled by now.
	if schema, err := p.Schema("", "#Action", "#Outcome"); err == nil {
		choices["action"], choices["outcome"] = schema.Outline("#Action").Enum, schema.Outline("#Outcome").Enum
	}
	return form{
		keys: basicProposalFields, open: true,
		needs: [][]string{{"rank"}, {"action"}, {"reason", "text"}}, choices: choices,
	}
}

func (f form) check(answer *ast.Term) error {
	object, _ := answer.Value.(ast.Object)
	var errs []error
	var present []string
	for _, key := range object.Keys() {
		name, constant := key.Value.(ast.String)
		if !constant {
			return nil
		}
		nearest := suggest.Nearest(string(name), f.keys)
		present = append(present, nearest)
		if nearest != string(name) && (nearest != "" || !f.open) {
			errs = append(errs, mistakeAt(key.Location, "nothing reads the field %s%s", name, alternatives(string(name), f.keys)))
		}
		value := object.Get(key)
		if text, ok := value.Value.(ast.String); ok && f.choices[string(name)] != nil && !slices.Contains(f.choices[string(name)], string(text)) {
			errs = append(errs, mistakeAt(value.Location, "there is no %s %s%s", string(name), text, alternatives(string(text), f.choices[string(name)])))
		}
	}
	for _, either := range f.needs {
		if len(errs) == 0 && !slices.ContainsFunc(either, func(key string) bool { return slices.Contains(present, key) }) {
			errs = append(errs, mistakeAt(answer.Location, `this needs "%s"`, strings.Join(either, `" or "`)))
		}
	}
	return errors.Join(errs...)
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// checkTextsUsed refuses an overlay's text that nothing would show, or that would show a placeholder.
func (p *Policy) checkTextsUsed() error {
	var errs []error
	for _, file := range p.filesWhere(func(file File) bool { return file.Overlay && path.Base(file.Path) == textsFile }) {
		document, failure := yamldoc.ParseEither(file.Data)
		if failure != nil {
			continue // checkTexts reports it.
		}
		builtin := Builtin().Texts()
		for _, entry := range document.Root.Entries() {
			id := entry.Key.Text
			if original, replaced := builtin[id]; replaced {
				errs = append(errs, checkPlaceholders(file, entry.Value, placeholder.FindAllString(original.En+original.Zh, -1)))
			} else if _, helps := builtin[strings.TrimSuffix(id, ".help")]; !helps && !p.overlayMentions(id) {
				errs = append(errs, ProblemAt(file.Name, entry.Key.Line, entry.Key.Column,
					"the text %q is not built in and no rule names it, so it has no effect%s", id, suggest.Hint(id, slices.Sorted(maps.Keys(builtin)))))
			}
		}
	}
	return errors.Join(errs...)
}

// overlayMentions looks for a text's first word only: a rule may put the id together, and a rule
// that misspells the rest is told so itself.
func (p *Policy) overlayMentions(id string) bool {
	// explain finds such a text by the condition that its id quotes.
	if _, quoted, _ := strings.Cut(id, " ("); strings.HasPrefix(id, "unmet ") {
		return slices.ContainsFunc(p.modules(), func(m module) bool { return bytes.Contains(m.Data, []byte(strings.TrimSuffix(quoted, ")"))) })
	}
	word, rest, _ := strings.Cut(id, ".")
	return slices.ContainsFunc(p.files, func(file File) bool {
		return file.Overlay && ((path.Ext(file.Path) == ".rego" || path.Ext(file.Path) == ".tmpl") && bytes.Contains(file.Data, []byte(`"`+word)) ||
			file.isCUE() && (bytes.Contains(file.Data, []byte(word)) || bytes.Contains(file.Data, []byte(rest))))
	})
}

func checkPlaceholders(file File, text *yamldoc.Node, known []string) error {
	var errs []error
	for _, language := range text.Entries() {
		for _, used := range placeholder.FindAllString(language.Value.Text, -1) {
			if hint := suggest.Hint(used, known); hint != "" && !slices.Contains(known, used) {
				errs = append(errs, ProblemAt(file.Name, language.Value.Line, language.Value.Column, "this text has no value %s%s", used, hint))
			}
		}
	}
	return errors.Join(errs...)
}
