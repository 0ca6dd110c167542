// Package reconcile observes, decides and acts on a pull request until only waiting is left.
package reconcile

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

// maxTurns ends a reconcile whose policy never comes to rest. The built-in one takes a handful.
const maxTurns = 20

// Reconciler drives the pull requests of one repository.
type Reconciler struct {
	*bot.Bot
	// Journal is the directory that keeps applied decisions, if any.
	Journal string
}

// Turn is one decision, and what came of it.
type Turn struct {
	decision.Decision
	// Applied is true when every step was taken.
	Applied bool `json:"applied"`
	// Interrupted says why the steps were not all taken.
	Interrupted string `json:"interrupted,omitempty"`
	// Comments are those that a dry run would have posted.
	Comments []decision.Comment `json:"comments,omitempty"`
	// Said are those of the decision's effects that did not hold yet.
	Said []notice.Write `json:"said,omitempty"`
}

// Pull reconciles one pull request. It returns the turns that it took, on an error too.
func (r Reconciler) Pull(ctx context.Context, number int) ([]Turn, error) {
	seen, first, err := r.look(ctx, number)
	if err != nil {
		return nil, err
	}
	if r.Actor == nil {
		comments, err := r.Quotes(ctx, seen, first)
		said, failure := r.say(ctx, seen.Snapshot, first)
		return []Turn{{Decision: first, Comments: comments, Said: said}}, errors.Join(err, failure)
	}
	if !first.Writes() {
		said, err := r.say(ctx, seen.Snapshot, first)
		return []Turn{{Decision: first, Said: said}}, err
	}
	var turns []Turn
	err = r.Actor.Hold(ctx, strconv.Itoa(number), func(ctx context.Context, held *lease.Lease) (err error) {
		turns, err = r.drive(ctx, held, number)
		return err
	})
	if errors.Is(err, lease.ErrHeld) {
		return []Turn{{Decision: first, Interrupted: err.Error()}}, nil
	}
	return turns, err
}

// Next returns the next decision for a pull request, and writes nothing.
func (r Reconciler) Next(ctx context.Context, number int) (decision.Decision, error) {
	_, d, err := r.look(ctx, number)
	return d, err
}

// look decides from a glance where that is enough, and otherwise from the whole snapshot.
func (r Reconciler) look(ctx context.Context, number int) (*observe.Observation, decision.Decision, error) {
	seen, err := r.Observer.Glance(ctx, number)
	if err != nil {
		return nil, decision.Decision{}, err
	}
	// Most rules do not apply without evidence, so an error here says nothing yet.
	if d, err := decide.Decide(ctx, r.Observer.Policy, seen.Snapshot); err == nil && d.Settled {
		return seen, d, nil
	}
	if err := r.Observer.Complete(ctx, seen); err != nil {
		return nil, decision.Decision{}, err
	}
	d, err := decide.Decide(ctx, r.Observer.Policy, seen.Snapshot)
	return seen, d, err
}

// drive looks afresh before every decision: the previous holder of the lease may have done anything.
func (r Reconciler) drive(ctx context.Context, held *lease.Lease, number int) ([]Turn, error) {
	var turns []Turn
	for range maxTurns {
		seen, d, err := r.look(ctx, number)
		if err != nil {
			return turns, err
		}
		said, err := r.say(ctx, seen.Snapshot, d)
		if err != nil {
			return append(turns, Turn{Decision: d, Said: said, Interrupted: err.Error()}), err
		}
		if !d.Writes() {
			return append(turns, Turn{Decision: d, Said: said}), nil
		}
		turn, err := r.apply(ctx, held, seen, d)
		turn.Said = said
		turns = append(turns, turn)
		switch {
		case errors.Is(err, act.ErrMoved) && len(turns) > 1 && !turns[len(turns)-2].Applied:
			return turns, nil // GitHub is still catching up, or someone is at work.
		case errors.Is(err, act.ErrMoved):
		case err != nil:
			return turns, err
		case turn.Applied && leavesOnlyWaiting(d):
			return turns, nil
		}
	}
	return turns, fmt.Errorf("%d decisions in a row left more to do; `policy verify` finds rules that loop", maxTurns)
}

func (r Reconciler) apply(ctx context.Context, held *lease.Lease, seen *observe.Observation, d decision.Decision) (Turn, error) {
	if err := r.Observer.AddResults(ctx, seen, d.ReportedRuns()); err != nil {
		return Turn{Decision: d, Interrupted: err.Error()}, err
	}
	// Before the steps, so that a decision which a crash cuts short is kept too.
	if r.Journal != "" {
		if err := saved.WriteJournalEntry(r.Journal, seen.Snapshot, d); err != nil {
			return Turn{Decision: d, Interrupted: err.Error()}, err
		}
	}
	refusal, err := r.Actor.Apply(ctx, held, seen.Snapshot, d)
	if err != nil {
		return Turn{Decision: d, Interrupted: err.Error()}, err
	}
	return Turn{Decision: d, Applied: refusal == "", Interrupted: refusal}, nil
}

// leavesOnlyWaiting is true of a decision that leaves nothing to do but wait: a run takes a while to end
// after a cancel or a rerun. Another look would only cost API calls.
func leavesOnlyWaiting(d decision.Decision) bool {
	return d.Action == "wait" || slices.ContainsFunc(d.Steps, func(step decision.Step) bool {
		return step.Do == decision.DoCancel || step.Do == decision.DoRerun ||
			step.Record != nil && (step.Record.Done || step.Record.Waivers != "")
	})
}
