// Package decide turns a snapshot into a decision by evaluating the lifecycle policy.
// It is pure: the same snapshot and policy always give the same decision.
package decide

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Query is the Rego query that decides.
const Query = "data.klaud.lifecycle.answer"

// ErrNoRule means that the policy has no rule for the situation.
var ErrNoRule = errors.New("no lifecycle rule applies; one may have been switched off")

// answer is the value of Query.
type answer struct {
	Proposals []proposal       `json:"proposals"`
	Outcome   string           `json:"outcome"`
	Withheld  string           `json:"withheld"`
	Steps     []decision.Step  `json:"steps"`
	Feasible  bool             `json:"feasible"`
	Cause     *decision.Cause  `json:"cause"`
	Findings  []report.Finding `json:"findings"`
	Budget    decision.Budget  `json:"budget"`
	// FirstRank is the rank of the best proposal, before any replacement.
	FirstRank         float64 `json:"first_rank"`
	StepsNeedEvidence bool    `json:"steps_need_evidence"`
	// Fields lists the fields of the proposals by the id of their rule.
	Fields map[string][]string `json:"fields"`
}

// proposal is what a rule gives: a reason in place, or the id of a text with its values.
type proposal struct {
	decision.Proposal
	Text   string      `json:"text"`
	Values i18n.Values `json:"values"`
	// RawUntil hides Proposal.Until from decoding, since an older overlay may have put anything there.
	RawUntil json.RawMessage `json:"until"`
	Effects  json.RawMessage `json:"effects"`
}

// Decide judges the snapshot's results, evaluates the rules and checks the decision against its schema.
func Decide(ctx context.Context, p *policy.Policy, s snapshot.Snapshot) (decision.Decision, error) {
	input, err := Input(ctx, p, s)
	if err != nil {
		return decision.Decision{}, err
	}
	d, err := Evaluate(ctx, p, input)
	if err != nil {
		return d, err
	}
	return d, conform(p, d)
}

// Evaluate runs the rules on a snapshot that [Input] has prepared, or that has no raw results.
func Evaluate(ctx context.Context, p *policy.Policy, input snapshot.Snapshot, options ...rego.EvalOption) (decision.Decision, error) {
	value, err := policy.Value(input)
	if err != nil {
		return decision.Decision{}, err
	}
	var a answer
	if err := p.Eval(ctx, Query, value, &a, options...); errors.Is(err, policy.ErrUndefined) {
		return decision.Decision{}, ErrNoRule
	} else if err != nil {
		return decision.Decision{}, err
	}
	worded := make([]decision.Proposal, len(a.Proposals))
	for i, raw := range a.Proposals {
		if worded[i], err = raw.withReason(p); err != nil {
			return decision.Decision{}, err
		}
	}
	if len(worded) == 0 {
		return decision.Decision{}, ErrNoRule
	}
	d := decision.Decision{
		Version: decision.Version, Proposal: worded[0], Outranked: worded[1:], Outcome: a.Outcome, Withheld: a.Withheld,
		Steps: a.Steps, Cause: a.Cause, Findings: a.Findings, Budget: a.Budget, Warnings: a.warnings(p),
	}
	if d.Effects, err = a.Proposals[0].effects(p, input); err != nil {
		return d, err
	}
	// Effects may quote the evidence.
	if input.Evidence == nil && len(d.Effects) == 0 && !a.StepsNeedEvidence {
		contested, err := p.EvidenceCouldOutrank(ctx, value, a.FirstRank)
		if err != nil {
			return d, err
		}
		d.Settled = !contested
	}
	if !a.Feasible {
		return d, cmp.Or(conform(p, d), blame(p, d.Rule, fmt.Errorf("there is nothing to %s here", d.Action)))
	}
	return d, nil
}

func (raw proposal) withReason(p *policy.Policy) (decision.Proposal, error) {
	template := i18n.Text{En: raw.Reason, Zh: cmp.Or(raw.ReasonZh, raw.Reason)}
	if raw.Text != "" {
		known := false
		if template, known = p.Texts()[raw.Text]; !known {
			hint := suggest.Hint(raw.Text, slices.Sorted(maps.Keys(p.Texts())))
			return decision.Proposal{}, blame(p, raw.Rule, fmt.Errorf("no texts.yaml has %q%s", raw.Text, hint))
		}
	}
	text := i18n.Fill(template, raw.Values)
	raw.Reason, raw.ReasonZh = text.En, text.In(i18n.Chinese)
	raw.Until, _ = raw.until()
	return raw.Proposal, nil
}

// until is valid when it is absent, too.
func (raw proposal) until() (moment time.Time, valid bool) {
	valid = raw.RawUntil == nil || moment.UnmarshalJSON(raw.RawUntil) == nil
	return moment, valid
}

// warnings reports what the proposals hold to no effect.
func (a answer) warnings(p *policy.Policy) (warnings []report.Finding) {
	for _, rule := range slices.Sorted(maps.Keys(a.Fields)) {
		for _, problem := range p.UnreadFields(rule, a.Fields[rule]) {
			warnings = append(warnings, warning(rule, problem))
		}
	}
	for _, raw := range a.Proposals {
		if _, valid := raw.until(); !valid {
			warnings = append(warnings, warning(raw.Rule, p.FieldProblem(raw.Rule, "until", "lifecycle.bad-until")))
		}
	}
	return warnings
}

func warning(rule string, problem report.Problem) report.Finding {
	return report.Finding{
		Rule: rule, Severity: report.Warning, File: problem.File, Line: problem.Line, Column: problem.Column,
		Message: problem.Message.En, MessageZh: problem.Message.Zh, Help: problem.Help.En, HelpZh: problem.Help.Zh,
	}
}

func conform(p *policy.Policy, d decision.Decision) error {
	for _, outranked := range d.Outranked {
		if err := fits(p, "#Proposal", outranked.Rule, outranked); err != nil {
			return err
		}
	}
	d.Outranked = nil
	return fits(p, "#Decision", d.Rule, d)
}

func fits[T decision.Proposal | decision.Decision](p *policy.Policy, definition, rule string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := p.Decode(definition, "proposal", data, new(T)); err != nil {
		return blame(p, rule, err)
	}
	return nil
}

// blame puts a rule's file and line in front of a fault in its proposal.
func blame(p *policy.Policy, id string, fault error) error {
	rules, _ := p.Rules() // Without them the fault still names the rule.
	if i := slices.IndexFunc(rules, func(r policy.Rule) bool { return r.ID == id }); i >= 0 {
		return policy.ProblemAt(rules[i].File, rules[i].Line, 1, "%s: %v", id, fault)
	}
	return fmt.Errorf("%s: %w", id, fault)
}
