package verify

import (
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// move is something that the cluster or a person does. The state's stage says which fields count.
type move struct {
	// result is how a running attempt ends. At a launch only starve matters: no runner takes the job.
	result result
	events []string
	// shared is true when other candidates fail as the attempt does.
	shared bool
	// At a launch: the minutes that the attempt takes if it is not brief, and the hours until capacity comes back if it does.
	minutes  int
	recovers float64
}

// length is what the move adds to a scenario: an attempt counts one, and so does an event.
func (v move) length(at stage) int {
	if at == launched {
		return 1 + len(v.events)
	}
	return len(v.events)
}

// after returns the state after a move, with the move written into its scenario.
func (m *model) after(s state, v move) state {
	switch s.stage {
	case launched:
		attempt := simulate.Attempt{Result: starve, Meanwhile: v.events, Minutes: v.minutes, RecoversAfterHours: v.recovers}
		if v.result.kind != starve {
			attempt.Result = pass
			s.takeRunner()
		}
		s.script.Runs, s.takes = with(s.script.Runs, attempt), s.script.Takes(attempt)
		s.advance(s.takes / 2)
	case running:
		s.advance(s.takes / 2)
		if s.attempts > 0 {
			s.script.Runs = slices.Clone(s.script.Runs)
			m.write(v.result, s.newestRun().Kind, &s.script.Runs[len(s.script.Runs)-1])
			s.script.Runs[len(s.script.Runs)-1].Shared = v.shared
		}
		if v.result.kind == hang {
			m.outlastSibling(&s)
		} else {
			m.endRun(&s, v.result)
		}
		if v.result.class == "infra" {
			m.noteFailure(&s, v.shared)
		}
	default:
		s.advance(time.Hour)
		s.script.AfterPause = slices.Concat(s.script.AfterPause, v.events)
	}
	for _, event := range v.events {
		m.happen(&s, event)
	}
	if v.recovers > 0 {
		s.recovering, s.recovers = true, s.seen.Time.Add(time.Duration(v.recovers*float64(time.Hour)))
	}
	s.stage, s.turns, s.waiting, s.outcome = deciding, nil, waiting{}, ""
	return s
}

// write puts a result into an attempt of a kind of run.
func (m *model) write(r result, kind string, attempt *simulate.Attempt) {
	if attempt.Result, attempt.Class = r.kind, r.class; r.kind == regress {
		attempt.Percent = regressPercent
	}
	if job, named := m.subject.followed(kind); named && (r.kind == fail || r.kind == hang) {
		attempt.Job = job.Name
	}
}

func (m *model) happen(s *state, event string) {
	switch event {
	case noCapacity:
		s.capacity = snapshot.CapacityNone
	case doubt:
		s.capacity = snapshot.CapacityUnknown
	case mainAppends:
		s.mainAppended = true
	case mainEdits:
		s.mainEdited = true
	case abortLabel:
		m.relabel(s, []string{m.settings.Labels.Abort}, nil)
	case handoffLabel:
		m.relabel(s, []string{m.settings.Labels.Handoff}, nil)
		s.handedOff = true
	case closePull:
		s.seen.Pull.State = snapshot.Closed
	case humanPush:
		if s.pushed = true; s.asked {
			s.countRepair()
		} else {
			s.handedOff = true
		}
		m.push(s, snapshot.Commit{Committer: maintainer})
	case waive:
		s.waived = true
		s.seen.Waivers.Comments = with(s.seen.Waivers.Comments, waiver.Comment{
			Rule: "results/*", Reason: "accepted", By: maintainer, Permission: "write", Head: s.seen.Pull.Head, CreatedAt: s.seen.Time,
		})
	}
}

// scripted returns the move that a scenario makes in a state, or false when it has none left.
func scripted(script simulate.Scenario, s *state) (move, bool) {
	attempt := func(i int) simulate.Attempt {
		if i < len(script.Runs) {
			return script.Runs[i]
		}
		return simulate.Attempt{Result: pass}
	}
	switch pauses := len(s.script.AfterPause); {
	case s.stage == launched:
		next := attempt(len(s.script.Runs))
		return move{result: result{kind: next.Result}, events: next.Meanwhile, minutes: next.Minutes, recovers: next.RecoversAfterHours}, true
	case s.stage == running && s.attempts == 0:
		return move{result: result{kind: pass}}, true
	case s.stage == running:
		current := attempt(len(s.script.Runs) - 1)
		return move{result: result{current.Result, current.Class}, shared: current.Shared}, true
	case s.stage == paused && pauses < len(script.AfterPause):
		return move{events: script.AfterPause[pauses : pauses+1]}, true
	}
	return move{}, false
}
