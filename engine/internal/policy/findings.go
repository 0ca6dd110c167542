package policy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

const findingsQuery = "data.klaud.check.reported"

// severityCaps are the values of a finding's at_most.
var severityCaps = []string{"notice", "warning", "error"}

// Prepare compiles what Findings will need, so that it can overlap with other work.
func (p *Policy) Prepare(categories ...string) error {
	needs, err := p.RuleNeeds(categories...)
	if err == nil {
		_, err = p.prepare(needs.query(findingsQuery, "findings"), categories)
	}
	return err
}

// Findings runs the check rules of some categories, or of all. A finding's Path is not yet a position.
func (p *Policy) Findings(ctx context.Context, input any, categories ...string) ([]report.Finding, error) {
	needs, err := p.RuleNeeds(categories...)
	if err == nil {
		input, err = needs.views(input)
	}
	if err != nil {
		return nil, err
	}
	var answers []json.RawMessage
	if err := p.answer(ctx, findingsQuery, needs.query(findingsQuery, "findings"), categories, input, &answers); err != nil {
		return nil, err
	}
	findings, err := p.DecodeFindings(answers)
	return slices.DeleteFunc(findings, func(finding report.Finding) bool {
		// A rule of another category is compiled too if one of these refers to it.
		return !p.runs(module{pkg: packageOf(finding.Rule)}, categories)
	}), err
}

// rawFinding is a finding as a rule gives it, stamped by the router with rule and severity.
type rawFinding struct {
	Rule     string          `json:"rule"`
	Severity report.Severity `json:"severity"`
	// Text names a template; Message and Help give one in place.
	Text    string      `json:"text"`
	Message i18n.Inline `json:"message"`
	Help    i18n.Inline `json:"help"`
	Values  i18n.Values `json:"values"`

	File      string         `json:"file"`
	Path      []any          `json:"path"`
	Line      int            `json:"line"`
	Column    int            `json:"column"`
	Configs   []string       `json:"configs"`
	Waiver    *report.Waiver `json:"waiver"`
	AtMost    string         `json:"at_most"`
	LoweredBy []string       `json:"lowered_by"`
}

// DecodeFindings turns the router's answers into findings with their messages.
func (p *Policy) DecodeFindings(answers []json.RawMessage) ([]report.Finding, error) {
	findings := make([]report.Finding, 0, len(answers))
	for _, answer := range answers {
		var raw rawFinding
		decoder := json.NewDecoder(bytes.NewReader(answer))
		decoder.DisallowUnknownFields()
		decoder.UseNumber()
		err := decoder.Decode(&raw)
		if err == nil {
			err = p.fillTexts(&raw)
		}
		if err != nil {
			return nil, p.malformed(answer, err)
		}
		findings = append(findings, raw.finding())
	}
	return findings, nil
}

func (p *Policy) malformed(answer json.RawMessage, err error) error {
	var stamp struct{ Rule string }
	_ = json.Unmarshal(answer, &stamp) // Without it, the fault is still told.
	fault := strings.TrimPrefix(err.Error(), "json: ")
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		fault = fmt.Sprintf("%q cannot be of type %s", wrong.Field, wrong.Value)
	}
	return mistakeAt(p.placeOfFindings(stamp.Rule), "a finding of %s is malformed: %s", stamp.Rule, fault)
}

func (p *Policy) fillTexts(raw *rawFinding) error {
	if raw.AtMost != "" && !slices.Contains(severityCaps, raw.AtMost) {
		return fmt.Errorf("at_most is %q, and not notice, warning or error", raw.AtMost)
	}
	if raw.Text != "" {
		catalog := p.textsWith(raw.Text)
		if _, known := catalog[raw.Text]; !known {
			return fmt.Errorf("no texts.yaml has %q%s", raw.Text, suggest.Hint(raw.Text, slices.Sorted(maps.Keys(p.Texts()))))
		}
		raw.Message.Text = catalog[raw.Text]
		if raw.Help.En == "" {
			raw.Help.Text = catalog[raw.Text+".help"]
		}
	}
	if raw.Message.En == "" {
		return fmt.Errorf("it has neither %q nor %q", "message", "text")
	}
	raw.Message.Text, raw.Help.Text = i18n.Fill(raw.Message.Text, raw.Values), i18n.Fill(raw.Help.Text, raw.Values)
	return nil
}

func (raw rawFinding) finding() report.Finding {
	finding := report.Finding{
		Rule: raw.Rule, Severity: raw.Severity,
		Message: raw.Message.En, MessageZh: raw.Message.Zh, Help: raw.Help.En, HelpZh: raw.Help.Zh,
		File: raw.File, Line: raw.Line, Column: raw.Column, Configs: raw.Configs, Waiver: raw.Waiver, LoweredBy: raw.LoweredBy,
	}
	for _, step := range raw.Path {
		finding.Path = append(finding.Path, fmt.Sprint(step))
	}
	return finding
}

// placeOfFindings returns where a rule first adds to its findings, in the overlay if it does so there.
func (p *Policy) placeOfFindings(id string) *ast.Location {
	for _, m := range slices.Backward(p.modules()) {
		if id == "" || ruleID(m.pkg) != id {
			continue
		}
		if syntax, err := m.parse(); err == nil {
			if i := slices.IndexFunc(syntax.Rules, func(rule *ast.Rule) bool { return nameOf(rule) == "findings" }); i >= 0 {
				return syntax.Rules[i].Location
			}
		}
	}
	return nil
}
