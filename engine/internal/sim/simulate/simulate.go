// Package simulate plays a whole lifecycle with the real engine and clients, against a simulated
// GitHub and dashboard and on a simulated clock.
package simulate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/reconcile"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/start"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// maxReconciles ends the simulation of a policy that loops.
const maxReconciles = 3000

// Unfinished is the outcome of a lifecycle that was still going when the simulation ended.
const Unfinished = "unfinished"

// Options says what to simulate.
type Options struct {
	Scenario Scenario
	// Tree is the repository's main branch.
	Tree   tree.Tree
	Policy *policy.Policy
	// Journal is a directory for the applied decisions, if they are wanted.
	Journal string
	// Drive, if it is not nil, takes the place of the reconciles once start has opened the pull request.
	// The tests of verify use it to hold their model against the engine.
	Drive func(context.Context, Controls) error

	// wholeAnswers has GitHub send the fields that the engine never reads, too.
	wholeAnswers bool
}

// Controls are what it takes to drive a simulation by hand.
type Controls struct {
	Bot  *bot.Bot
	Pull int
	// Pass lets time pass, and Happen plays one of a scenario's events.
	Pass   func(time.Duration)
	Happen func(event string)
}

// Result is how a simulation went.
type Result struct {
	Outcome string `json:"outcome"`
	// Actions lists what was done after start, without the waiting.
	Actions []string `json:"actions"`
	Repairs int      `json:"repairs"`
	Retries int      `json:"retries"`
	// GPURuns counts the attempts that the engine started.
	GPURuns  int     `json:"gpu_runs"`
	Timeline []Event `json:"timeline"`
	// Title, Body and Comments are the pull request's at the end.
	Title    string   `json:"title,omitempty"`
	Body     string   `json:"body,omitempty"`
	Comments []string `json:"comments"`
	// Unmet lists how the result differs from the scenario's expectation.
	Unmet []string `json:"unmet,omitempty"`
	// Files is the branch's last tree, or main's if there never was a branch.
	Files tree.Files `json:"-"`
}

// Event is a line of the timeline.
type Event struct {
	Time time.Time `json:"time"`
	// Who is "engine", "cluster" or "maintainer".
	Who  string `json:"who"`
	What string `json:"what"`
	// Detail is a reason or a description.
	Detail string `json:"detail,omitempty"`
}

// Run plays a scenario to its end.
func Run(ctx context.Context, options Options) (Result, error) {
	w, err := newWorld(ctx, options)
	if err != nil {
		return Result{}, err
	}
	defer w.close()
	if err := w.listen(ctx); err != nil {
		return Result{}, err
	}
	if err := w.play(ctx); err != nil {
		return Result{}, err
	}
	return w.conclude()
}

func (w *world) play(ctx context.Context) error {
	if err := w.invoke(ctx, w.start); err != nil || w.pull == 0 {
		return err
	}
	if w.Drive != nil {
		return w.invoke(ctx, func(ctx context.Context, r reconcile.Reconciler) error {
			return w.Drive(ctx, Controls{r.Bot, w.pull, w.pass, w.happen})
		})
	}
	afterPause, lastNews := w.Scenario.AfterPause, w.github.Now()
	for range maxReconciles {
		if err := cmp.Or(w.invoke(ctx, w.reconcile), w.failure()); err != nil {
			return err
		}
		paused := w.outcome == "blocked" || w.outcome == "escalated"
		next, expected := w.untilNextEvent()
		quiet := w.github.Now().Sub(lastNews)
		switch wake := w.untilWake(quiet); {
		case paused && len(afterPause) > 0:
			w.pass(schedule)
			w.happen(afterPause[0])
			afterPause = afterPause[1:]
		// After a handoff our runs go on, and the engine must leave their ends alone too.
		case w.outcome != "" && w.outcome != "handoff" || w.last.Withheld != "" && w.last.Action != "wait":
			return nil
		case expected && next <= wake:
			w.pass(next)
			lastNews = w.github.Now()
		case !expected && (w.outcome != "" || quiet > longestQuiet):
			return nil
		default:
			w.pass(wake)
		}
	}
	return nil
}

func (w *world) start(ctx context.Context, r reconcile.Reconciler) error {
	if err := w.vouchForDigest(r.Bot); err != nil {
		return err
	}
	request := start.Request{Keys: w.Scenario.family(), Image: w.Scenario.Image, Base: mainBranch}
	// A test of the lifecycle must not begin to fail on the day that its config moves past its image.
	if expect := w.Scenario.Expect; expect != nil && expect.Outcome != "none" {
		if err := r.Observer.Policy.Setting("images.overridable", &request.Override); err != nil {
			return err
		}
	}
	opened, err := start.Run(ctx, r.Bot, request)
	if err != nil {
		return err
	}
	w.note(engine, opened.Action, opened.Reason)
	if opened.Pull != 0 {
		for _, label := range w.Scenario.Labels {
			w.github.As(maintainer).Label(opened.Pull, label)
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pull = opened.Pull; w.pull == 0 {
		w.outcome = opened.Outcome
	}
	return nil
}

func (w *world) reconcile(ctx context.Context, r reconcile.Reconciler) error {
	turns, err := r.Pull(ctx, w.pull)
	for _, turn := range turns {
		w.follow(turn)
	}
	return err
}

// follow keeps the tally of the engine's turns, and notes each one that acts or gives a new reason.
func (w *world) follow(turn reconcile.Turn) {
	w.mu.Lock()
	repeated := turn.Reason == w.last.Reason
	if turn.Applied && turn.Action != "wait" && turn.Rule != "lifecycle/finish-cleanup" {
		w.actions = append(w.actions, turn.Action)
	}
	if len(turn.Findings) > 0 {
		w.findings = turn.Findings
	}
	w.last, w.outcome = turn.Decision, restingOutcome(turn)
	w.mu.Unlock()
	switch {
	case turn.Interrupted != "":
		w.note(engine, turn.Action, "Not completed: "+turn.Interrupted)
	case turn.Withheld != "" && !repeated:
		w.note(engine, turn.Action, "Withheld ("+turn.Withheld+"): "+turn.Reason)
	case turn.Action != "wait" && (turn.Applied || !repeated):
		w.note(engine, turn.Action, turn.Reason)
	}
}

// restingOutcome is the turn's outcome once nothing is left to do for it, and otherwise "".
func restingOutcome(turn reconcile.Turn) string {
	completes := func(step decision.Step) bool {
		return step.Record != nil && (step.Record.Done || step.Record.Waivers != "")
	}
	if turn.Action == "none" || turn.Action == "wait" || turn.Applied && slices.ContainsFunc(turn.Steps, completes) {
		return turn.Outcome
	}
	return ""
}

func (w *world) conclude() (Result, error) {
	r := Result{
		Outcome: cmp.Or(w.outcome, Unfinished), Actions: append([]string{}, w.actions...), Comments: []string{},
		Repairs: w.last.Budget.Repairs, Retries: w.last.Budget.TotalRetries, GPURuns: w.attempts, Timeline: w.timeline,
	}
	state := w.github.State()
	last := state.Branches[mainBranch]
	// Any later pull request is one of the other candidates.
	for _, pull := range state.Pulls[:min(len(state.Pulls), 1)] {
		r.Title, r.Body, last = pull.Title, pull.Body, pull.Head.SHA
		for _, comment := range pull.Comments {
			r.Comments = append(r.Comments, comment.Body)
		}
	}
	r.Unmet = w.Scenario.Expect.Unmet(r)
	var err error
	r.Files, err = readAll(w.origin.Tree(last))
	return r, errors.Join(err, w.failure())
}
