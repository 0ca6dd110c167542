package decide

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Planner makes a plan one family at a time, so that its caller can add to the snapshot what only a
// family's turn needs. It is pure: the same snapshot and policy give the same plan.
type Planner struct {
	// Queue holds the families that have no obstacle, best first. Judge and Keep each in turn.
	Queue []Place

	policy   *policy.Policy
	snapshot *fleet.Snapshot
	limits   json.RawMessage
	picked   snapshot.List[picked]
	plan     fleet.Plan
	blocked  []fleet.Choice
	doubts   []fleet.Unknown
}

// Place is a family's entry in the queue.
type Place struct {
	// Family points into the snapshot.
	Family *fleet.Family
	entry  entry
	raw    json.RawMessage
}

// Verdict is what the policy says when a family's turn comes.
type Verdict struct {
	fleet.Choice
	Pick bool
}

// Untried reports whether the policy needs the family's trial to say more.
func (v Verdict) Untried() bool { return v.Rule == "untried" }

// phrase is a message as a rule gives it: the id of a text with its values, or a reason in place.
type phrase struct {
	Rule     string      `json:"rule"`
	Text     string      `json:"text"`
	Values   i18n.Values `json:"values"`
	Reason   string      `json:"reason"`
	ReasonZh string      `json:"reason_zh"`
	// Notes are further sentences.
	Notes []phrase `json:"notes"`
}

// entry is a family in the ranking, queued or skipped.
type entry struct {
	phrase
	Family    int    `json:"family"`
	Image     string `json:"image"`
	Resumes   bool   `json:"resumes"`
	StaleDays *int   `json:"stale_days"`
}

type picked struct {
	Runners snapshot.List[string] `json:"runners"`
	Resumes bool                  `json:"resumes"`
}

// Rank asks the policy which families have an obstacle, and in which order the others get their turn.
func Rank(ctx context.Context, p *policy.Policy, s *fleet.Snapshot) (*Planner, error) {
	var ranking struct {
		Queue   []json.RawMessage `json:"queue"`
		Skipped []entry           `json:"skipped"`
		Holds   []struct {
			fleet.Hold
			Text   string      `json:"text"`
			Values i18n.Values `json:"values"`
		} `json:"holds"`
		Doubts []phrase        `json:"doubts"`
		Limits json.RawMessage `json:"limits"`
	}
	if err := p.Eval(ctx, "data.klaud.plan.ranking", s, &ranking); err != nil {
		return nil, err
	}
	r := &Planner{policy: p, snapshot: s, limits: ranking.Limits}
	if err := json.Unmarshal(ranking.Limits, &r.plan); err != nil {
		return nil, fmt.Errorf("data.klaud.plan.limits: %w", err)
	}
	if err := r.place(ranking.Queue, ranking.Skipped); err != nil {
		return nil, fmt.Errorf("data.klaud.plan.ranking: %w", err)
	}
	for _, hold := range ranking.Holds {
		text := r.say(phrase{Text: hold.Text, Values: hold.Values, Reason: hold.Reason, ReasonZh: hold.ReasonZh})
		hold.Reason, hold.ReasonZh = text.En, text.Zh
		r.plan.Holds = append(r.plan.Holds, hold.Hold)
	}
	for _, doubt := range ranking.Doubts {
		r.doubts = append(r.doubts, fleet.Unknown{Fact: doubt.Rule, Why: r.say(doubt)})
	}
	return r, nil
}

// place fails unless every family is either queued or skipped, as an overlay's copy of the rules could get wrong.
func (r *Planner) place(queue []json.RawMessage, skipped []entry) error {
	entries := make([]entry, len(queue))
	for i, raw := range queue {
		if err := json.Unmarshal(raw, &entries[i]); err != nil {
			return err
		}
	}
	families := r.snapshot.Families
	placed := make([]bool, len(families))
	for i, e := range append(entries, skipped...) {
		if e.Family < 0 || e.Family >= len(families) || placed[e.Family] {
			return fmt.Errorf("it names the family %d twice, or there is none such", e.Family)
		}
		if placed[e.Family] = true; i < len(queue) {
			r.Queue = append(r.Queue, Place{&families[e.Family], e, queue[i]})
		} else {
			r.blocked = append(r.blocked, r.choice(entry{Family: e.Family, StaleDays: e.StaleDays}, e.phrase))
		}
	}
	if i := slices.Index(placed, false); i >= 0 {
		return fmt.Errorf("it neither queues nor skips %s", families[i].Name)
	}
	return nil
}

// Judge asks whether a family is picked, after the picks that have been kept so far.
func (r *Planner) Judge(ctx context.Context, place Place) (Verdict, error) {
	input := struct {
		Family *fleet.Family         `json:"family"`
		Entry  json.RawMessage       `json:"entry"`
		Limits json.RawMessage       `json:"limits"`
		Picked snapshot.List[picked] `json:"picked"`
	}{place.Family, place.raw, r.limits, r.picked}
	var answer struct {
		phrase
		Pick bool `json:"pick"`
	}
	err := r.policy.Eval(ctx, "data.klaud.plan.turn.verdict", input, &answer)
	return Verdict{r.choice(place.entry, answer.phrase), answer.Pick}, err
}

// Keep adds a family's verdict to the plan.
func (r *Planner) Keep(place Place, v Verdict) {
	if !v.Pick {
		r.plan.Skipped = append(r.plan.Skipped, v.Choice)
		return
	}
	r.plan.Picks, r.picked = append(r.plan.Picks, v.Choice), append(r.picked, picked{place.Family.Runners, place.entry.Resumes})
}

// Plan returns the plan, once every place in the queue has been kept.
func (r *Planner) Plan() fleet.Plan {
	plan := r.plan
	plan.Skipped, plan.Unknown = slices.Concat(plan.Skipped, r.blocked), slices.Concat(r.snapshot.Unknown, r.doubts)
	return plan
}

func (r *Planner) choice(e entry, why phrase) fleet.Choice {
	text := r.say(why)
	return fleet.Choice{
		Keys: r.snapshot.Families[e.Family].Keys, Image: e.Image, StaleDays: e.StaleDays, Rule: why.Rule, Reason: text.En, ReasonZh: text.Zh,
	}
}

// say words a phrase. A value that is itself a phrase is worded first.
func (r *Planner) say(p phrase) i18n.Text {
	for name, value := range p.Values {
		if inner, nested := value.(i18n.Values); nested && inner["text"] != nil {
			values, _ := inner["values"].(i18n.Values)
			p.Values[name] = r.say(phrase{Text: fmt.Sprint(inner["text"]), Values: values})
		}
	}
	text := i18n.Fill(i18n.Text{En: p.Reason, Zh: cmp.Or(p.ReasonZh, p.Reason)}, p.Values)
	if p.Text != "" {
		text = r.policy.Text(p.Text, p.Values)
	}
	for _, note := range p.Notes {
		more := r.say(note)
		text.En, text.Zh = text.En+" "+more.En, text.Zh+more.Zh
	}
	return text
}
