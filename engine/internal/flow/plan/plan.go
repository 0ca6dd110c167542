// Package plan chooses the next candidates from a snapshot of the fleet, and opens them.
package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	observefleet "github.com/klaud-policy/klaud-policy/engine/internal/observe/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// leaseName is the lease that a plan holds from before it counts the candidates until it has opened its picks.
const leaseName = "plan"

// Options says what to plan.
type Options struct {
	// Base is the branch to merge into.
	Base string
	// Parent is the workflow run that asks, or 0.
	Parent int64
	// Progress receives notes on long work. It may be nil.
	Progress io.Writer
	// DryRun opens nothing, even if the bot can write.
	DryRun bool
	// Partial goes on without a candidate's comments. Nothing is picked then.
	Partial bool
}

// Result is a plan, and the snapshot from which [Saved] makes it again.
type Result struct {
	Snapshot fleet.Snapshot
	Plan     fleet.Plan
	// Applied is true when the picks were to be opened, and Busy when another plan held the lease instead.
	Applied, Busy bool
}

// Failures joins the errors of the picks that could not be opened.
func (r Result) Failures() (err error) {
	for _, pick := range r.Plan.Picks {
		if pick.Error != "" {
			err = errors.Join(err, fmt.Errorf("%s: %s", pick.Keys[0], pick.Error))
		}
	}
	return err
}

// Run makes a plan, and opens its picks if the bot can write. A pick that fails does not stop the
// others. The result may come with an error, so that what was opened is never lost.
func Run(ctx context.Context, b *bot.Bot, options Options) (result Result, err error) {
	options.Progress = cmp.Or(options.Progress, io.Discard)
	if b.Actor == nil || options.DryRun {
		return (&wave{Options: options, bot: b}).run(ctx)
	}
	if refused, err := start.Account(ctx, b); err != nil || refused.Refused() {
		return result, cmp.Or(err, errors.New(refused.Reason))
	}
	err = b.Actor.Hold(ctx, leaseName, func(ctx context.Context, held *lease.Lease) (err error) {
		result, err = (&wave{Options: options, bot: b, lease: held}).run(ctx)
		return err
	})
	if errors.Is(err, lease.ErrHeld) {
		fmt.Fprintln(options.Progress, err)
		result, err = (&wave{Options: options, bot: b}).run(ctx)
		result.Busy = true
	}
	return result, err
}

// Saved returns the plan that a policy makes of a stored snapshot.
func Saved(ctx context.Context, p *policy.Policy, s fleet.Snapshot) (fleet.Plan, error) {
	planner, err := decide.Rank(ctx, p, &s)
	if err != nil {
		return fleet.Plan{}, err
	}
	for _, place := range planner.Queue {
		verdict, err := planner.Judge(ctx, place)
		if err != nil {
			return fleet.Plan{}, err
		}
		planner.Keep(place, verdict)
	}
	return planner.Plan(), nil
}

// wave is one live plan. Without a lease it writes nothing.
type wave struct {
	Options
	bot     *bot.Bot
	lease   *lease.Lease
	seen    *observefleet.Observation
	planner *decide.Planner
	// reserved is what the picks so far will take.
	reserved []fleet.Need
}

func (w *wave) run(ctx context.Context) (_ Result, err error) {
	if w.seen, err = observefleet.Observe(ctx, w.bot.Observer, w.Base, w.Partial, w.Progress); err != nil {
		return Result{}, err
	}
	if w.planner, err = decide.Rank(ctx, w.bot.Observer.Policy, &w.seen.Snapshot); err != nil {
		return Result{}, err
	}
	for _, place := range w.planner.Queue {
		var verdict decide.Verdict
		if verdict, err = w.turn(ctx, place); err != nil {
			break
		}
		if w.planner.Keep(place, verdict); verdict.Pick && place.Family.Trial != nil {
			w.reserved = append(w.reserved, place.Family.Trial.Needs...)
		}
	}
	return Result{Snapshot: w.seen.Snapshot, Plan: w.planner.Plan(), Applied: w.lease != nil}, err
}

// turn judges one family, and starts it if it is picked. If start refuses, its place goes to the next
// family. If start fails, it keeps its place, since it may hold its claim already.
func (w *wave) turn(ctx context.Context, place decide.Place) (decide.Verdict, error) {
	verdict, err := w.planner.Judge(ctx, place)
	if err == nil && verdict.Untried() {
		if err = w.seen.Try(ctx, place.Family, w.reserved); err == nil {
			verdict, err = w.planner.Judge(ctx, place)
		}
	}
	if err != nil || !verdict.Pick {
		return verdict, err
	}
	switch opened, err := w.start(ctx, verdict.Choice); {
	case err != nil && w.lease == nil:
		return verdict, err
	case err != nil:
		verdict.Error = w.bot.Texts.Mask(err.Error())
	case opened.Refused():
		place.Family.Trial = cmp.Or(place.Family.Trial, &fleet.Trial{})
		place.Family.Trial.Refusal = &i18n.Text{En: opened.Reason, Zh: opened.ReasonZh}
		return w.planner.Judge(ctx, place)
	default:
		verdict.Applied, verdict.Pull, verdict.URL = opened.Applied, opened.Pull, opened.URL
	}
	return verdict, nil
}

func (w *wave) start(ctx context.Context, pick fleet.Choice) (start.Result, error) {
	request := start.Request{Keys: pick.Keys, Image: pick.Image, Base: w.Base, Parent: w.Parent}
	if w.lease == nil {
		return start.Edit(ctx, w.bot, request)
	}
	if err := w.lease.Check(); err != nil {
		return start.Result{}, err
	}
	fmt.Fprintf(w.Progress, "opening %s\n", pick.Keys[0])
	return start.Run(ctx, w.bot, request)
}
