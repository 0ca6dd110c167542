package verify

import (
	"cmp"
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// turn is one decision and what follows from it.
type turn struct {
	decision decision.Decision
	next     state
	// fault is the property that the decision breaks, if any.
	fault *fault
}

// decider is decide.Decide, or a faster way to the same decision.
type decider func(context.Context, *policy.Policy, snapshot.Snapshot) (decision.Decision, error)

// turn lets the policy decide in a state, and carries the decision out.
func (m *model) turn(ctx context.Context, s state, ask decider) turn {
	d, err := ask(ctx, m.policy, m.observe(&s))
	before := s
	if err == nil && d.Writes() {
		err = m.apply(&s, d)
	}
	switch {
	case errors.Is(err, decide.ErrNoRule):
		return turn{next: s, fault: &fault{decides, "no-rule", nil}}
	case err != nil:
		return turn{next: s, fault: &fault{decides, "error", i18n.Values{"error": err.Error()}}}
	}
	if !before.finished() {
		s.outcome = d.Outcome
	}
	if d.Writes() && d.Action != "wait" {
		s.turns, s.waiting = with(s.turns, d.Action), waiting{}
	} else if s.stage == deciding {
		m.rest(&s, d)
	}
	return turn{d, s, cmp.Or(m.check(&before, d, &s), m.checkDoubt(ctx, before, d))}
}

// play follows one scenario, with no merging, to its end or its first fault.
func (m *model) play(ctx context.Context, script simulate.Scenario) turn {
	last := turn{next: m.opened()}
	last.next.script.AttemptMinutes = script.AttemptMinutes
	for last.fault == nil {
		if last.next.stage == deciding {
			last = m.turn(ctx, last.next, m.decideUnchecked)
		} else if v, more := scripted(script, &last.next); more {
			last.next = m.after(last.next, v)
		} else {
			break
		}
	}
	return last
}
