package explain

import (
	"cmp"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Other says why a rule did not decide: it was outranked, it is switched off, or a condition failed.
type Other struct {
	// Action is empty when the rule computes it and did not come that far.
	Action string `json:"action"`
	Rule   string `json:"rule"`
	// File and Line are those of the condition, or else of the proposal.
	File string  `json:"file"`
	Line int     `json:"line"`
	Rank float64 `json:"rank,omitempty"`

	OutrankedBy string `json:"outranked_by,omitempty"`
	Off         bool   `json:"off,omitempty"`
	// Condition is the furthest that the rule reached, and Values the same with its terms' values.
	Condition string `json:"condition,omitempty"`
	Values    string `json:"values,omitempty"`
	// Why says the same in a sentence.
	Why   string `json:"why"`
	WhyZh string `json:"why_zh"`

	overlay bool
	// met counts the conditions that it passed because of something that has happened.
	met int
	// nearness orders the others: the higher, the closer the rule came to deciding.
	nearness int
}

// Rules that proposed something came closer than any count of conditions passed.
const (
	nearnessOff       = 1 << 20
	nearnessOutranked = 1 << 21
)

// othersOf accounts for every definition but the winner's, the nearest first.
func othersOf(p *policy.Policy, d decision.Decision, definitions []*definition) []Other {
	others := []Other{}
	for _, proposal := range d.Outranked {
		other := Other{Rule: proposal.Rule}
		if author := authorOf(proposal, definitions); author != nil {
			other = author.other()
		}
		other.Action, other.Rank, other.OutrankedBy, other.nearness = proposal.Action, proposal.Rank, d.Rule, nearnessOutranked
		other.say(p.Text("explain.comes-first", i18n.Values{"rule": d.Rule}))
		others = append(others, other)
	}
	for _, definition := range definitions {
		other := definition.other()
		switch stop := definition.stop; {
		case len(definition.proposed) == 0 && stop != nil:
			other.Line, other.Condition, other.Values, other.nearness = stop.condition.Row, stop.text(), stop.filled(), definition.nearness()
			other.met = definition.met()
			other.say(stop.sentence(p.Texts(), definition.rule))
		case p.Severity(definition.rule) == report.Off:
			other.Off, other.nearness = true, nearnessOff
			other.say(p.Text("explain.off", i18n.Values{"rule": other.Rule}))
		default:
			continue
		}
		others = append(others, other)
	}
	slices.SortStableFunc(others, func(a, b Other) int { return cmp.Or(b.nearness-a.nearness, cmp.Compare(a.Rank, b.Rank)) })
	return others
}

func (o *Other) say(why i18n.Text) { o.Why, o.WhyZh = why.En, why.In(i18n.Chinese) }

func (d *definition) other() Other {
	at := d.source.Location
	return Other{Action: d.action(), Rule: d.rule, File: at.File, Line: at.Row, Rank: cmp.Or(rankOf(d.literal("rank")), d.rank), overlay: d.overlay}
}

// nearness grows with the conditions passed. Between equals, a condition with all its values tells
// more than one with an undefined term, and a replacement, which only stands in for a winner, tells least.
func (d *definition) nearness() int {
	switch passed := 3 * d.stop.passed; {
	case d.source.Head.Ref()[0].String() == "replacements":
		return passed
	case !d.stop.defined():
		return passed + 1
	default:
		return passed + 2
	}
}
