package decide

import (
	"encoding/json"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// effects returns what a winning proposal says besides its action. The action "none" means that nothing is touched.
func (raw proposal) effects(p *policy.Policy, input snapshot.Snapshot) ([]notice.Effect, error) {
	if raw.Effects == nil || raw.Action == "none" {
		return nil, nil
	}
	var items []json.RawMessage
	if json.Unmarshal(raw.Effects, &items) != nil {
		return []notice.Effect{{Rule: raw.Rule, Error: `"effects" must be a list or a set`}}, nil //nolint:nilerr // the action still stands
	}
	asked := make([]askedEffect, len(items))
	for i, item := range items {
		asked[i] = askedEffect{Rule: raw.Rule, Effect: item}
	}
	audience := Audience{People: []string{input.Pull.Author}}
	if input.Evidence != nil {
		audience.People = append(audience.People, input.Evidence.Owners...)
	}
	texts, err := pulltext.New(p, "")
	if err != nil {
		return nil, err
	}
	return effectsOf(p, texts, asked, input, audience)
}
