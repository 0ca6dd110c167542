package verify

import (
	"context"
	"errors"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// patience is how long a lifecycle may wait for nothing before it counts as stuck.
const patience = 60 * 24 * time.Hour

// turn is one decision and what follows from it.
type turn struct {
	decision decision.Decision
	next     state
	// fault is the property that the decision breaks, if any.
	fault *fault
}

// decider is decide.Decide, or a faster way to the same decision.
type decider func(context.Context, *policy.Policy, snapshot.Snapshot) (decision.Decision, error)

// quickly leaves out the check of the decision against its schema.
func quickly(ctx context.Context, p *policy.Policy, seen snapshot.Snapshot) (decision.Decision, error) {
	input, err := decide.Input(ctx, p, seen)
	if err != nil {
		return decision.Decision{}, err
	}
	return decide.Evaluate(ctx, p, input)
}

// look decides from a glance where that settles it, as reconcile does. To halve the work, it
// tries one only in the states that a built-in rule could settle.
func (m *model) look(ctx context.Context, s *state, ask decider) (decision.Decision, error) {
	if s.liveRun() != nil || s.asked || s.handedOff || s.finished() {
		if d, err := ask(ctx, m.policy, s.glance()); err == nil && d.Settled {
			return d, nil
		}
	}
	return ask(ctx, m.policy, m.observe(s))
}

// turn lets the policy decide in a state, and carries the decision out.
func (m *model) turn(ctx context.Context, s state, ask decider) turn {
	d, err := m.look(ctx, &s, ask)
	switch {
	case errors.Is(err, decide.ErrNoRule):
		return turn{next: s, fault: &fault{decides, "no-rule", nil}}
	case err != nil:
		return turn{next: s, fault: &fault{decides, "error", i18n.Values{"error": err.Error()}}}
	}
	before := s
	if d.Writes() {
		m.apply(&s, d)
	}
	if !before.finished() {
		s.outcome = d.Outcome
	}
	if d.Writes() && d.Action != "wait" {
		s.turns, s.waits = with(s.turns, d.Action), 0
	} else if s.stage == deciding {
		m.rest(&s, d)
	}
	return turn{d, s, m.check(&before, d, &s)}
}

// rest hands the move on, once the engine has nothing left to do for now.
func (m *model) rest(s *state, d decision.Decision) {
	switch run := s.liveRun(); {
	case run != nil && run.Status == inProgress:
		s.stage = running
	case d.Withheld != "" && d.Action != "wait":
		s.stage, s.outcome = ended, simulate.Unfinished
	case d.Outcome == "blocked" || d.Outcome == "escalated":
		s.stage = paused
	case d.Outcome != "":
		s.stage = ended
	case s.waits == 0:
		s.waits++
		s.advance(time.Duration(m.settings.Starved.AfterHours * float64(time.Hour)))
	default:
		s.waits++
		s.advance(patience)
	}
}

// play follows one scenario, with no merging, to its end or its first fault.
func (m *model) play(ctx context.Context, script simulate.Scenario) turn {
	last := turn{next: m.opened()}
	for last.fault == nil {
		if last.next.stage == deciding {
			last = m.turn(ctx, last.next, quickly)
		} else if v, more := scripted(script, &last.next); more {
			last.next = m.after(last.next, v)
		} else {
			break
		}
	}
	return last
}
