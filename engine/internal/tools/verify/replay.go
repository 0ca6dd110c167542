package verify

import (
	"context"
	"iter"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// replayable returns a broken turn's scenario as simulate can best replay it: on a config whose own
// knobs lead to the same fault, and with attempts of the usual length where those do too.
func (m *model) replayable(ctx context.Context, broken *turn, c *class) simulate.Scenario {
	script := broken.next.script
	// adopt plays a scenario on a model, and takes both over if the fault is the same.
	adopt := func(other *model, tried simulate.Scenario) bool {
		again := other.play(ctx, tried)
		if again.fault == nil || again.fault.text != broken.fault.text {
			return false
		}
		m, script = other, again.next.script
		return true
	}
	for candidate := range c.configs(ctx) {
		other, err := newModel(ctx, m.policy, candidate)
		if err == nil {
			other.knobs, err = candidate.config.Knobs()
		}
		if err == nil && adopt(other, script) {
			break
		}
	}
	usual := script
	usual.AttemptMinutes = 0
	adopt(m, usual)
	return script
}

// configs yields the members that are configs of the repository. A class that stands for all of them
// has only read its first so far.
func (c *class) configs(ctx context.Context) iter.Seq[subject] {
	return func(yield func(subject) bool) {
		first := c.members[0]
		if first.config == nil || slices.ContainsFunc(c.members, func(member subject) bool { return !yield(member) }) || !c.all {
			return
		}
		for _, key := range first.config.Recipes.Project.Keys() {
			other, err := subjectOf(ctx, first.config.Recipes, key)
			if other.image = first.image; err == nil && key != first.key && !yield(other) {
				return
			}
		}
	}
}
