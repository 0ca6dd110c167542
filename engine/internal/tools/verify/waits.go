package verify

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

const (
	// patience is how long a lifecycle may wait before it counts as stuck.
	patience = 60 * 24 * time.Hour
	// maxWaits is how many waits in a row are followed to their own ends. The next must be over within our patience.
	maxWaits = 5
)

// rest hands the move on or lets time pass, once the engine has nothing left to do for now.
func (m *model) rest(s *state, d decision.Decision) {
	switch run := s.liveRun(); {
	case run != nil && s.result.kind == hang:
		m.hangOn(s)
	case run != nil && run.Status == inProgress:
		s.stage = running
	case d.Withheld != "" && d.Action != "wait":
		s.stage, s.outcome = ended, simulate.Unfinished
	case d.Outcome == "blocked" || d.Outcome == "escalated":
		s.stage = paused
	case d.Outcome != "":
		s.stage = ended
	// A rule may wait for a person to take a label off, or to repair the telemetry.
	case s.overdue && (len(m.subject.labels) > 0 || s.capacity == snapshot.CapacityUnknown):
		s.stage, s.outcome = ended, simulate.Unfinished
	default:
		m.wait(s, d.Until.Sub(s.seen.Time))
	}
}

// wait moves the clock to the next moment at which the decision may differ. asked is how long the decision gave itself.
func (m *model) wait(s *state, asked time.Duration) {
	stride := patience
	switch {
	case s.waits >= maxWaits:
	case asked > 0:
		stride = min(asked, patience)
	case s.waits == 0:
		stride = time.Duration(m.settings.Starved.AfterHours * float64(time.Hour))
	}
	s.stuck, s.overdue = s.overdue, s.waits > 0 && stride == patience
	if s.recovering {
		if left := max(0, s.recovers.Sub(s.seen.Time)); left <= stride {
			stride, s.overdue = left, false
		}
	}
	s.waits++
	s.advance(stride)
}

// hangOn lets a hung job run until just before its time limit, and then into it.
func (m *model) hangOn(s *state) {
	if s.waits++; s.waits == 1 {
		s.advance(simulate.JobTimeLimit - time.Minute)
		return
	}
	s.advance(time.Minute)
	m.endRun(s, s.result)
	s.waits = 0
}

// advance lets time pass, in which capacity may come back.
func (s *state) advance(d time.Duration) {
	if s.seen.Time = s.seen.Time.Add(d); s.recovering && !s.seen.Time.Before(s.recovers) {
		s.capacity, s.recovering = snapshot.CapacityFree, false
	}
}
