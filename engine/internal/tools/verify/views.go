package verify

import (
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// view is one way to merge states. The product of all counters and events is millions of states, so
// each view keeps some of them apart and is explored in full, with the others at their first values.
type view struct {
	// launches are the sets of events that may come while an attempt runs.
	launches [][]string
	// queues is true when an attempt may also stay in the queue.
	queues bool
	// pauses are what a person may do after a block or an escalation.
	pauses []string
	// keep fills in what the view tells apart, besides the situation.
	keep func(*state, *key)
	// within is false for a state that is left to another view.
	within func(*state) bool
}

// key is what makes two states the same.
type key struct {
	situation
	ofRun
	ofBranch
}

// situation is what every view tells apart.
type situation struct {
	stage stage
	world
	result                     result
	runKind, runStatus         string
	closed, aborting, sweeping bool
	// action is the newest, and repeats says how often it has been taken since anything else happened.
	action         string
	repeats, waits int
	smokes, sweeps int
	outcome        string
}

// eventsView tries every result with every event and pair of events.
var eventsView = view{
	launches: singlesAndPairs(noCapacity, mainAppends, mainEdits, humanPush, abortLabel, handoffLabel, closePull),
	queues:   true,
	pauses:   []string{humanPush, waive, abortLabel, closePull},
	keep:     func(s *state, k *key) { k.result = s.result },
	within:   func(*state) bool { return true },
}

// runView tries every order of results within the first smoke run and the first sweep.
var runView = view{
	launches: [][]string{nil},
	queues:   true,
	keep: func(s *state, k *key) {
		if s.onAttempt() {
			k.ofRun = s.ofRun
		}
	},
	within: func(s *state) bool { return s.repairs == 0 || s.stage != launched },
}

// branchView tries every order of repairs, pushes and voided sweeps, with each run's first attempt.
var branchView = view{
	launches: [][]string{nil, {mainEdits}},
	pauses:   []string{humanPush, waive},
	keep:     func(s *state, k *key) { k.ofBranch = s.ofBranch },
	within: func(s *state) bool {
		return s.attempts <= 1 && (!s.mainEdited || s.result.cause() == "" && s.swept != regress)
	},
}

func singlesAndPairs(events ...string) [][]string {
	sets := [][]string{nil}
	for i, first := range events {
		sets = append(sets, []string{first})
		for _, second := range events[i+1:] {
			sets = append(sets, []string{first, second})
		}
	}
	return sets
}

// moves lists what may happen in a state where it is not the engine's move.
func (v view) moves(m *model, s *state) (moves []move) {
	switch {
	case s.stage == launched:
		for _, events := range v.launches {
			if moves = append(moves, move{events: events}); v.queues {
				moves = append(moves, move{result{kind: starve}, events})
			}
		}
	case s.stage == running && s.attempts == 0:
		// A scenario cannot script the sweep that a person's push starts.
		moves = []move{{result: result{kind: pass}}}
	case s.stage == running:
		for _, r := range m.results {
			moves = append(moves, move{result: r})
		}
	case s.stage == paused:
		for _, event := range v.pauses {
			moves = append(moves, move{events: []string{event}})
		}
	}
	return moves
}

// onAttempt is true from a launch until the engine has answered the attempt's end.
func (s *state) onAttempt() bool {
	return s.liveRun() != nil || len(s.actions) > 0 && slices.Contains([]string{"smoke", "sweep", "retry", "rerun", "cancel"}, s.actions[len(s.actions)-1])
}

func (v view) key(m *model, s *state) key {
	k := key{situation: situation{
		stage: s.stage, world: s.world, waits: s.waits, smokes: s.smokes, sweeps: s.sweeps, outcome: s.outcome,
		closed: s.seen.Pull.State != snapshot.Open, aborting: s.labelled(m.settings.Labels.Abort), sweeping: s.labelled(m.settings.Labels.Sweep),
	}}
	if run := s.newestRun(); s.onAttempt() && run != nil {
		k.runKind, k.runStatus, k.result = run.Kind, run.Status, s.result
	}
	if len(s.turns) > 0 && s.stage == deciding {
		k.action = s.turns[len(s.turns)-1]
		k.repeats = len(s.turns) - len(without(s.turns, func(action string) bool { return action == k.action }))
	}
	// Once the last record stands, all that is left to see is that nothing follows it.
	if s.finished() {
		return key{situation: situation{stage: s.stage, outcome: s.outcome, action: k.action, repeats: k.repeats, waits: s.waits}}
	}
	// What main and the cluster did has met the person's event in one decision. It is not carried on.
	if stopped := s.handedOff || k.closed || k.aborting; stopped && (s.stage != deciding || len(s.turns) > 0) {
		k.mainAppended, k.mainEdited, k.full = false, false, false
	}
	v.keep(s, &k)
	// People can push without end. One push past the budget stands for them all.
	k.repairs = min(k.repairs, m.settings.Repair.MaxTotal+1)
	return k
}
