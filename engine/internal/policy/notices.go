package policy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	syntax "text/template/parse"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// noticeIDs starts the id of each notice.
const noticeIDs = "notices/"

func isNotice(pkg string) bool { return strings.HasPrefix(pkg, noticePackages) && ruleID(pkg) != "" }

// noticesOn returns the sorted packages of the notices that are not off.
func (p *Policy) noticesOn() (packages []string) {
	for _, m := range p.modules() {
		if isNotice(m.pkg) && !m.isTest() && p.Severity(ruleID(m.pkg)) != report.Off {
			packages = append(packages, m.pkg)
		}
	}
	return sortedSet(packages)
}

// NoticeNeeds returns what the enabled notices ask of the input.
func (p *Policy) NoticeNeeds() (Needs, error) { return p.NeedsOf(p.noticesOn()...) }

// NoticeAnswer is the effects that one notice asks for, or why it could not be evaluated.
type NoticeAnswer struct {
	Rule    string
	Effects []json.RawMessage
	Err     error
}

// AskNotices evaluates each enabled notice on its own, so that one which fails does not silence the others.
func (p *Policy) AskNotices(ctx context.Context, input any) ([]NoticeAnswer, error) {
	value, err := Value(input)
	if err != nil {
		return nil, err
	}
	var answers []NoticeAnswer
	for _, pkg := range p.noticesOn() {
		needs, err := p.NeedsOf(pkg)
		if err != nil {
			return nil, err
		}
		answer := NoticeAnswer{Rule: ruleID(pkg)}
		query := fmt.Sprintf("{effect | data.klaud.notices[%q].effects[effect]}", strings.TrimPrefix(pkg, noticePackages))
		answer.Err = p.EvalReading(ctx, query, "effects", needs, value, &answer.Effects)
		answers = append(answers, answer)
	}
	return answers, ctx.Err()
}

func (f File) isNoticeTemplate() bool {
	return path.Dir(f.Path) == "notices" && path.Ext(f.Path) == ".tmpl"
}

// NoticeTemplates returns the templates that effects can name: "reminder" is notices/reminder.tmpl.
func (p *Policy) NoticeTemplates() map[string]File {
	templates := map[string]File{}
	for _, file := range p.filesWhere(File.isNoticeTemplate) {
		templates[strings.TrimSuffix(path.Base(file.Path), ".tmpl")] = file
	}
	return templates
}

// checkNoticeTemplates checks only their syntax, since a notice's values have no schema.
func (p *Policy) checkNoticeTemplates() error {
	var errs []error
	for _, file := range p.filesWhere(func(file File) bool { return file.Overlay && file.isNoticeTemplate() }) {
		tree := syntax.New(file.Name)
		tree.Mode = syntax.SkipFuncCheck
		if _, err := tree.Parse(string(file.Data), "", "", map[string]*syntax.Tree{}); err != nil {
			errs = append(errs, templateProblem(file, err))
		}
	}
	return errors.Join(errs...)
}

func (p *Policy) effectForm() form {
	return form{
		keys:    []string{"comment", "body", "template", "values", "once", "label", "unlabel", "review"},
		needs:   [][]string{{"comment", "label", "unlabel", "review"}},
		choices: map[string][]string{"template": slices.Sorted(maps.Keys(p.NoticeTemplates()))},
	}
}

// Spells tells whether the policy's authors wrote a login themselves: as a mention in the
// overlay, or as a whole string of its Rego or its custom settings.
func (p *Policy) Spells(login string) bool {
	name := regexp.QuoteMeta(login)
	return p.spells(regexp.MustCompile(`(?i)@` + name + `(?:[^\w/-]|$)|"` + name + `"`))
}

// SpellsMarkup tells whether the policy's authors wrote the start of an HTML tag or of a link themselves.
func (p *Policy) SpellsMarkup(start string) bool {
	if strings.HasPrefix(start, "<") {
		return p.spells(regexp.MustCompile(regexp.QuoteMeta(start) + `\b`))
	}
	return p.spells(regexp.MustCompile(regexp.QuoteMeta(start)))
}

func (p *Policy) spells(spelling *regexp.Regexp) bool {
	custom, _ := json.Marshal(p.settings["custom"]) // It came from JSON.
	return spelling.Match(custom) || slices.ContainsFunc(p.files, func(file File) bool {
		return file.Overlay && !file.IsTest() && spelling.Match(file.Data)
	})
}

// NamedInConversation returns the files and teams that the overlay asks for by naming them, as in
// input.conversation.base_files["MODELS.md"], and whether it reads permissions.
func (p *Policy) NamedInConversation() (named conversation.Wanted, permissions bool) {
	for _, m := range p.modules() {
		if !m.Overlay || m.isTest() || ruleID(m.pkg) != "" && p.Severity(ruleID(m.pkg)) == report.Off {
			continue
		}
		parsed, err := m.parse()
		if err != nil {
			continue // The overlay has loaded, so it parses.
		}
		ast.WalkRefs(parsed, func(ref ast.Ref) bool {
			named.BaseFiles = append(named.BaseFiles, keyAfter(ref, "base_files")...)
			named.Teams = append(named.Teams, keyAfter(ref, "teams")...)
			permissions = permissions || slices.ContainsFunc(ref, ast.StringTerm("permissions").Equal)
			return false
		})
	}
	return named, permissions
}

// keyAfter returns the constant, if any, with which a reference indexes a field of the conversation.
func keyAfter(ref ast.Ref, field string) []string {
	i := slices.IndexFunc(ref, ast.StringTerm(field).Equal)
	if i < 1 || i+1 == len(ref) || strings.Trim(ref[i-1].String(), `"`) != "conversation" {
		return nil
	}
	if key, constant := ref[i+1].Value.(ast.String); constant {
		return []string{string(key)}
	}
	return nil
}

// ReadsConversation tells whether a check rule names input.conversation, itself or through a package that it uses.
func (p *Policy) ReadsConversation(id string) bool {
	needs, _ := p.NeedsOf(checkRules + strings.NewReplacer("/", ".", "-", "_").Replace(id)) // A rule that does not parse has no findings.
	return slices.Contains(needs.fields, "conversation")
}

// ConversationCanBlock tells whether a rule that reads the conversation is set to error.
func (p *Policy) ConversationCanBlock() bool {
	return slices.ContainsFunc(p.modules(), func(m module) bool {
		id := ruleID(m.pkg)
		return id != "" && m.category() != "" && p.Severity(id) == report.Error && p.ReadsConversation(id)
	})
}
