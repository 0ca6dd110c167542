package verify

import (
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// view is one way to merge states. The product of all counters and events is millions of states, so
// each view keeps some of them apart and is explored in full, with the others at their first values.
type view struct {
	// launches lists what may happen while an attempt runs.
	launches func(*model) []move
	// queues is true when an attempt may also stay in the queue, and hangs when its job may also hang.
	queues, hangs bool
	// shares is true when other candidates may also fail as an attempt does.
	shares bool
	// drivers are the results that move the view's counters, and are tried with every combination of those.
	// The other results are tried once with each value of each counter. Without drivers, all are tried everywhere.
	drivers []result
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
	// long is true during an attempt that spends all the GPU hours.
	long bool
}

// situation is what every view tells apart.
type situation struct {
	stage stage
	world
	result                     result
	runKind, runStatus         string
	closed, aborting, sweeping bool
	// action is the newest, and repeats says how often it has been taken since anything else happened.
	action  string
	repeats int
	waiting
	smokes, sweeps int
	outcome        string
}

// eventsView tries every result with every event and pair of events.
var eventsView = view{
	launches: func(*model) []move {
		return singlesAndPairs(mainAppends, mainEdits, humanPush, abortLabel, handoffLabel, closePull)
	},
	queues: true,
	pauses: []string{humanPush, waive, abortLabel, closePull},
	keep:   func(s *state, k *key) { k.result = s.result },
	within: func(*state) bool { return true },
}

// runView tries every order of results within the first smoke run and the first sweep.
var runView = view{
	launches: func(*model) []move { return []move{{}} },
	queues:   true,
	hangs:    true,
	drivers:  []result{{kind: preempt}, {fail, "infra"}, {fail, "unknown"}, {fail, "capacity"}},
	keep: func(s *state, k *key) {
		if s.onAttempt() {
			k.ofRun = s.ofRun
		}
	},
	within: func(s *state) bool { return s.repairs == 0 || s.stage != launched },
}

// branchView tries every order of repairs, pushes and voided sweeps, with each run's first attempt.
var branchView = view{
	launches: func(*model) []move { return []move{{}, {events: []string{mainEdits}}} },
	pauses:   []string{humanPush, waive},
	drivers:  []result{{kind: pass}, {fail, "gpu-oom"}, {fail, "kv-cache-too-small"}, {fail, "incompatible"}},
	keep:     func(s *state, k *key) { k.ofBranch = s.ofBranch },
	within: func(s *state) bool {
		return s.attempts <= 1 && (!s.mainEdited || s.sweeps > 0 && s.result.cause() == "" && s.swept != regress)
	},
}

// waitsView tries every result with a full cluster and with silent telemetry, for ever and for a while.
var waitsView = view{
	launches: func(m *model) []move {
		return []move{
			{},
			{events: []string{noCapacity}},
			{events: []string{noCapacity}, recovers: max(1, m.settings.Capacity["full_hours"]/2)},
			{events: []string{noCapacity, mainEdits}},
			{events: []string{doubt}},
		}
	},
	queues: true,
	pauses: []string{humanPush, waive},
	keep:   func(*state, *key) {},
	within: func(s *state) bool { return s.repairs <= 1 && s.voidedSweeps <= 1 },
}

// hoursView tries every result after an attempt that has spent all the GPU hours.
var hoursView = view{
	launches: func(m *model) []move {
		return []move{{}, {minutes: m.longAttempt()}, {minutes: m.longAttempt(), events: []string{mainEdits}}}
	},
	pauses: []string{humanPush, waive},
	keep:   func(s *state, k *key) { k.long = s.takes > time.Hour && s.liveRun() != nil },
	within: func(s *state) bool { return s.overBudget || s.repairs == 0 && s.attempts <= 1 },
}

// longAttempt returns the minutes in which any attempt spends the GPU hours, in the model and with the config's own jobs.
func (m *model) longAttempt() int {
	if m.maxGPUHours == 0 {
		return 0
	}
	smoke, sweep := m.subject.gpus(snapshot.Smoke), m.subject.gpus(snapshot.Sweep)
	hours := max(m.maxGPUHours/float64(min(m.planned.Smoke[0].GPUs, m.planned.Sweep[0].GPUs)), m.settings.budgetFor(smoke+sweep)/smoke)
	return 60 * int(hours+2)
}

func singlesAndPairs(events ...string) []move {
	moves := []move{{}}
	for i, first := range events {
		moves = append(moves, move{events: []string{first}})
		for _, second := range events[i+1:] {
			moves = append(moves, move{events: []string{first, second}})
		}
	}
	return moves
}

// moves lists what may happen in a state where it is not the engine's move. novel is true when
// one of the state's counters has a value that no state like it has had.
func (v view) moves(m *model, s *state, novel bool) (moves []move) {
	switch {
	case s.stage == launched:
		for _, launch := range v.launches(m) {
			if moves = append(moves, launch); v.queues && (novel || v.drivers == nil) {
				launch.result.kind = starve
				moves = append(moves, launch)
			}
		}
	case s.stage == running && s.attempts == 0:
		// A scenario cannot script the sweep that a person's push starts.
		moves = []move{{result: result{kind: pass}}}
	case s.stage == running && !novel && v.drivers != nil:
		for _, r := range v.drivers {
			moves = append(moves, move{result: r})
		}
	case s.stage == running:
		for _, r := range m.results {
			moves = append(moves, move{result: r})
		}
		if v.hangs {
			moves = append(moves, move{result: result{kind: hang}})
		}
	case s.stage == paused:
		for _, event := range v.pauses {
			moves = append(moves, move{events: []string{event}})
		}
	}
	if v.shares && s.stage == running && s.attempts > 0 && !s.shared {
		moves = append(moves, move{result: result{fail, "infra"}, shared: true})
	}
	return moves
}

// onAttempt is true from a launch until the engine has answered the attempt's end.
func (s *state) onAttempt() bool {
	return s.liveRun() != nil || len(s.actions) > 0 && slices.Contains([]string{"smoke", "sweep", "retry", "rerun", "cancel"}, s.actions[len(s.actions)-1])
}

func (v view) key(m *model, s *state) key {
	k := key{situation: situation{
		stage: s.stage, world: s.world, waiting: s.waiting, smokes: s.smokes, sweeps: s.sweeps, outcome: s.outcome,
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
		return key{situation: situation{stage: s.stage, outcome: s.outcome, action: k.action, repeats: k.repeats, waiting: s.waiting}}
	}
	// What main did has met the person's event in one decision. It is not carried on.
	if stopped := s.handedOff || k.closed || k.aborting; stopped && (s.stage != deciding || len(s.turns) > 0) {
		k.mainAppended, k.mainEdited = false, false
	}
	v.keep(s, &k)
	// People can push without end. One push past the budget stands for them all.
	k.repairs = min(k.repairs, m.settings.Repair.MaxTotal+1)
	return k
}
