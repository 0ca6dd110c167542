package simulate

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/plan"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// noticeTakes is how long after a run's end the engine looks at its pull request.
const noticeTakes = time.Minute

// FleetOptions says what fleet to simulate.
type FleetOptions struct {
	Scenario FleetScenario
	// Tree is the repository's main branch.
	Tree   tree.Tree
	Policy *policy.Policy
	// Journal is a directory for the lifecycle's applied decisions, if they are wanted.
	Journal string
	// Progress receives a line for each day. It may be nil.
	Progress io.Writer
}

// fleetWorld drives a site with the real plan and reconcile. Its clock jumps from one event to the next.
type fleetWorld struct {
	FleetOptions
	*site
	began    time.Time
	bot      *bot.Bot
	agenda   []fleetEvent
	families []*stocked
	releases map[string]release
	// editions counts the successors that each image of the tree has got.
	editions       map[string]int
	logs           map[string]string
	plans          int
	timeline       []Event
	picksAtRestart int

	// mu guards what the clusters use, since GitHub calls them.
	mu sync.Mutex
	// now is the time of the event in hand, and current its candidate.
	now        time.Time
	current    *Pick
	picks      []*Pick
	clusterErr error
}

type fleetEvent struct {
	at time.Time
	do func(context.Context) error
}

// RunFleet plays a fleet scenario to its last day, and then audits the picks.
func RunFleet(ctx context.Context, options FleetOptions) (FleetResult, error) {
	options.Progress = cmp.Or(options.Progress, io.Discard)
	w := &fleetWorld{FleetOptions: options, releases: map[string]release{}, editions: map[string]int{}}
	var err error
	w.site, err = newSite(ctx, siteOptions{
		tree: options.Tree, policy: options.Policy, date: options.Scenario.Date,
		plan: func(attempt githubsim.Attempt) githubsim.Outcome { return w.runAttempt(ctx, attempt) },
	})
	if err != nil {
		return FleetResult{}, err
	}
	defer w.close()
	w.began = w.github.Now()
	if w.families, err = w.stock(ctx); err != nil {
		return FleetResult{}, err
	}
	if err := cmp.Or(w.checkClusters(), w.loadLogs()); err != nil {
		return FleetResult{}, err
	}
	end := w.began.Add(days(w.Scenario.Days))
	before, idle := w.measure(w.began), w.measure(end)
	w.scheduleReleases(end)
	w.every(day, end, w.beginDay)
	w.every(hours(w.Scenario.PlanEveryHours), end, w.plan)
	if err := w.playUntil(ctx, end); err != nil {
		return FleetResult{}, err
	}
	return w.conclude(before, idle, end)
}

// at puts something on the agenda, after all else that is due at that time.
func (w *fleetWorld) at(moment time.Time, do func(context.Context) error) {
	w.agenda = append(w.agenda, fleetEvent{moment, do})
	slices.SortStableFunc(w.agenda, func(a, b fleetEvent) int { return a.at.Compare(b.at) })
}

func (w *fleetWorld) every(interval time.Duration, end time.Time, do func(context.Context) error) {
	for moment := w.began; moment.Before(end); moment = moment.Add(interval) {
		w.at(moment, do)
	}
}

func (w *fleetWorld) playUntil(ctx context.Context, end time.Time) error {
	for len(w.agenda) > 0 && w.agenda[0].at.Before(end) {
		next := w.agenda[0]
		w.agenda = w.agenda[1:]
		w.github.Advance(max(0, next.at.Sub(w.github.Now())))
		w.loadClusters(w.github.Now())
		if err := cmp.Or(next.do(ctx), w.github.Err(), w.clusterErr, ctx.Err()); err != nil {
			return fmt.Errorf("on day %d: %w", w.now.Sub(w.began)/day, err)
		}
	}
	return nil
}

func (w *fleetWorld) note(who, what, detail string) {
	w.timeline = append(w.timeline, Event{Time: w.now, Who: who, What: what, Detail: detail})
}

func (w *fleetWorld) beginDay(context.Context) error {
	fmt.Fprintf(w.Progress, "day %d of %g: %d picks so far\n", w.now.Sub(w.began)/day+1, w.Scenario.Days, len(w.picks))
	return nil
}

// restart starts the engine afresh once it has had new candidates, since it remembers every commit that it has read.
func (w *fleetWorld) restart() (err error) {
	if w.bot == nil || w.picksAtRestart < len(w.picks) {
		w.picksAtRestart, w.index = len(w.picks), family.NewIndex(w.origin, w.Policy)
		w.bot, err = w.newBot()
	}
	return err
}

func (w *fleetWorld) plan(ctx context.Context) error {
	if err := w.restart(); err != nil {
		return err
	}
	made, err := plan.Run(ctx, w.bot, plan.Options{Base: mainBranch})
	if err := cmp.Or(err, made.Failures()); err != nil {
		return err
	}
	w.plans++
	for _, chosen := range made.Plan.Picks {
		i := slices.IndexFunc(w.families, func(f *stocked) bool { return slices.Contains(f.Keys, chosen.Keys[0]) })
		if i < 0 {
			return fmt.Errorf("plan picked %s, for which the simulation has published nothing", chosen.Keys[0])
		}
		pick := &Pick{
			Pull: chosen.Pull, Keys: chosen.Keys, Image: withoutDigest(chosen.Image), Opened: w.now, Outcome: Unfinished,
			family: w.families[i], plan: w.plans,
		}
		w.mu.Lock()
		w.picks = append(w.picks, pick)
		w.mu.Unlock()
		w.note(engine, "start", fmt.Sprintf("#%d %s → %s", pick.Pull, strings.Join(pick.Keys, ","), pick.Image))
		w.wake(pick, w.now.Add(noticeTakes))
	}
	return nil
}

func (w *fleetWorld) wake(pick *Pick, moment time.Time) {
	w.at(moment, func(ctx context.Context) error { return w.reconcile(ctx, pick) })
}

// reconcile drives one candidate, and says when to look at it again.
func (w *fleetWorld) reconcile(ctx context.Context, pick *Pick) error {
	w.mu.Lock()
	w.current = pick
	w.mu.Unlock()
	turns, err := reconcile.Reconciler{Bot: w.bot, Journal: w.Journal}.Pull(ctx, pick.Pull)
	if err != nil {
		return fmt.Errorf("#%d: %w", pick.Pull, err)
	}
	last, now := turns[len(turns)-1], w.github.Now()
	switch outcome := restingOutcome(last); {
	case outcome != "":
		w.rest(pick, outcome, last.Reason)
	case pick.runsUntil.After(now):
		w.wake(pick, pick.runsUntil.Add(noticeTakes))
	case last.Until.After(now):
		w.wake(pick, now.Add(min(last.Until.Sub(now), schedule)))
	default:
		w.wake(pick, now.Add(schedule))
	}
	return nil
}

// rest notes a lifecycle's outcome, and has the maintainer answer it.
func (w *fleetWorld) rest(pick *Pick, outcome, reason string) {
	if pick.Rested.IsZero() {
		pick.Outcome, pick.Rested = outcome, w.now
		w.note(engine, outcome, fmt.Sprintf("#%d %s", pick.Pull, reason))
	}
	switch {
	case !pick.Closed.IsZero():
	case outcome == "validated":
		w.at(w.now.Add(hours(w.Scenario.MergeAfterHours)), func(ctx context.Context) error { return w.merge(ctx, pick) })
	case outcome == "blocked" || outcome == "escalated":
		w.at(w.now.Add(hours(w.Scenario.CloseAfterHours)), func(context.Context) error { w.reject(pick, "nobody repaired it"); return nil })
	case outcome != "handoff" && outcome != "none":
		pick.Closed = w.now
	}
}
