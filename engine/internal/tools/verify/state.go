package verify

import (
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// stage says whose move it is.
type stage int

const (
	// deciding is the engine's move.
	deciding stage = iota
	// launched waits for what happens while an attempt runs.
	launched
	// running waits for the attempt's result.
	running
	// paused waits for a person, after a block or an escalation.
	paused
	ended
)

// state is one moment of one lifecycle. Copies share their lists, so a list is never changed in place.
type state struct {
	stage stage
	// seen is the snapshot without its evidence, which observe derives from the fields below.
	seen  snapshot.Snapshot
	knobs []snapshot.Knob
	world
	spent

	// result is how the newest attempt ended.
	result result
	// turns are the actions since anything else happened.
	turns []string
	waiting
	// recovers is when capacity comes back, while world.recovering is true.
	recovers time.Time
	// takes is how long the newest attempt runs.
	takes   time.Duration
	lastJob int64
	// failures are the infrastructure failures of this and other candidates.
	failures []snapshot.JobFailure

	// script, actions and outcome are what simulate takes and gives for the path so far.
	script  simulate.Scenario
	actions []string
	outcome string
}

// waiting counts the waits since anything else happened.
type waiting struct {
	waits int
	// overdue is true once the clock has passed our patience, and stuck if the engine still waits then.
	overdue, stuck bool
}

// world is what the model knows to be so, whatever the policy makes of it.
type world struct {
	hasEntry, mainAppended, mainEdited bool
	// capacity is what telemetry says.
	capacity   string
	recovering bool
	overBudget bool
	// shared is true once other candidates have failed as this one did.
	shared bool
	// swept is the result of the green sweep that is valid for the head, if there is one.
	swept  string
	waived bool
	// asked is true from a block or an escalation until the next action: a push is welcome then.
	asked bool
	// pushed is true from a person's push until the next action.
	pushed    bool
	handedOff bool
}

// spent is the model's own count of what the budgets limit. It never reads the policy's ledger.
type spent struct {
	ofRun
	ofBranch
	// smokes and sweeps count the runs since the last repair; a voided sweep starts the latter anew.
	smokes, sweeps int
	gpuRuns        int
	gpuHours       float64
}

// ofRun counts within one run.
type ofRun struct {
	attempts, retries, unknownRetries, starvedInARow int
	// sharedFrom is the first attempt whose cause was shared, or 0.
	sharedFrom int
}

// ofBranch counts across runs.
type ofBranch struct{ repairs, stepsDown, stepsUp, voidedSweeps int }

// result is a scenario's way for an attempt to end.
type result struct{ kind, class string }

// The kinds of result and the events, as a scenario names them.
const (
	pass    = "pass"
	fail    = "fail"
	regress = "regress"
	preempt = "preempt"
	starve  = "starve"
	hang    = "hang"

	noCapacity   = "no-capacity"
	doubt        = "capacity-unknown"
	mainAppends  = "main-appends-entry"
	mainEdits    = "main-edits-recipe"
	humanPush    = "human-push"
	abortLabel   = "abort-label"
	handoffLabel = "handoff-label"
	closePull    = "close"
	waive        = "waive"
)

// cause is the failure class that a result amounts to, or "" for a green attempt.
func (r result) cause() string {
	switch r.kind {
	case preempt:
		return "preempted"
	case starve:
		return "capacity"
	case hang:
		return "unknown"
	}
	return r.class
}

func (s *state) labelled(name string) bool { return slices.Contains(s.seen.Pull.Labels, name) }

// finished is true once the record that ends the lifecycle stands.
func (s *state) finished() bool { return s.seen.Records[len(s.seen.Records)-1].Done }

// conflicts is true when main and the branch have both appended to the changelog.
func (s *state) conflicts() bool { return s.hasEntry && s.mainAppended }

// with returns a list with one more item, and leaves the old one to those who share it.
func with[S ~[]T, T any](list S, item T) S { return append(slices.Clip(list), item) }

// without returns a list less some items, and leaves the old one to those who share it.
func without[S ~[]T, T any](list S, unwanted func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}
