package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

const noticePackages = "klaud.notices."

// mayRead tells whether a module's package can be given files.
func (p *Policy) mayRead(m module) bool {
	return strings.HasPrefix(m.pkg, noticePackages) || ruleID(m.pkg) != "" && m.category() != "" && p.inputName(p.groupOf(m)) == "check"
}

// badReads returns the overlay's requests for files that have no effect, and its rules that wait
// for files without a request. Earlier releases took any "custom", so these do not stop it from loading.
func (p *Policy) badReads() (problems []report.Problem) {
	for _, m := range p.modules() {
		if !m.Overlay || m.isTest() {
			continue
		}
		syntax, err := m.parse()
		if err != nil {
			continue
		}
		own := p.badCustomKeys(m, syntax)
		if at := p.contentsReachedBy(m); at != nil && len(own) == 0 && !p.asksForFiles(m) {
			own = append(own, p.problem(at.File, at.Row, at.Col, "reads.missing", i18n.Values{"package": m.pkg}))
		}
		problems = append(problems, own...)
	}
	return problems
}

// checkReads refuses a rule that names input.contents itself and is given no files. No earlier release loaded one.
func (p *Policy) checkReads(syntax *ast.Module, m module) (err error) {
	if !p.mayRead(m) || ruleID(m.pkg) == "" {
		return nil
	}
	walkInput(syntax, func(field string, at *ast.Term) {
		if ref, _ := at.Value.(ast.Ref); field != contentsField || len(ref) == 1 || err != nil {
			return
		}
		if bad := p.badCustomKeys(m, syntax); len(bad) > 0 {
			err = bad[0]
		} else if !p.asksForFiles(m) {
			err = p.problem(m.Name, at.Location.Row, at.Location.Col, "reads.missing", i18n.Values{"package": m.pkg})
		}
	})
	return err
}

func (p *Policy) asksForFiles(m module) bool {
	reader, _ := p.readerOf(m.pkg)
	return len(reader.Reads)+len(reader.readsChanged) > 0
}

func (p *Policy) badCustomKeys(m module, syntax *ast.Module) (problems []report.Problem) {
	for _, metadata := range syntax.Annotations {
		for _, key := range slices.Sorted(maps.Keys(metadata.Custom)) {
			meant := suggest.Nearest(key, []string{readsKey, readsChangedKey})
			_, wellFormed := globsIn(metadata.Custom[key])
			_, isList := metadata.Custom[key].([]any)
			var text string
			switch {
			case meant == "", meant != key && !isList && !slices.Contains(usageOf(syntax).Fields, contentsField):
				continue // Other keys are free for the author's own use.
			case meant != key:
				text = "reads.misspelt"
			case !p.mayRead(m):
				text = "reads.no-effect"
			case !wellFormed:
				text = "reads.malformed"
			default:
				continue
			}
			line, column := placeOfKey(m.Data, metadata.Location.Row, key)
			problems = append(problems, p.problem(m.Name, line, column, text, i18n.Values{"key": key, "meant": meant}))
		}
	}
	return problems
}

// placeOfKey finds a key in the METADATA that starts at a line. OPA keeps no positions within it.
func placeOfKey(source []byte, start int, key string) (line, column int) {
	for i, text := range strings.Split(string(source), "\n")[start-1:] {
		if !strings.HasPrefix(strings.TrimSpace(text), "#") {
			break
		}
		if at := strings.Index(text, key+":"); at >= 0 {
			return start + i, at + 1
		}
	}
	return start, 1
}

// contentsReachedBy returns a place where a rule, or a helper that it calls, reads input.contents.
func (p *Policy) contentsReachedBy(m module) (found *ast.Location) {
	if p.checked == nil || p.checked.Modules[m.Name] == nil || !p.mayRead(m) {
		return nil
	}
	seen := map[*ast.Rule]bool{}
	for pending := slices.Clone(p.checked.Modules[m.Name].Rules); len(pending) > 0 && found == nil; pending = pending[1:] {
		rule := pending[0]
		// Another rule's findings are made from that rule's own files.
		if seen[rule] || rule.Location.File != m.Name && nameOf(rule) == "findings" {
			continue
		}
		seen[rule] = true
		ast.WalkRefs(rule, func(ref ast.Ref) bool {
			if ref.HasPrefix(ast.InputRootRef.Append(ast.StringTerm(contentsField))) {
				found = p.checked.Modules[m.Name].Package.Location
			}
			return false
		})
		for dependency := range p.checked.Graph.Dependencies(rule) {
			if other, ok := dependency.(*ast.Rule); ok {
				pending = append(pending, other)
			}
		}
	}
	if own, _ := m.usage(); found == nil && slices.Contains(own.Fields, contentsField) {
		return p.checked.Modules[m.Name].Package.Location
	}
	return found
}
