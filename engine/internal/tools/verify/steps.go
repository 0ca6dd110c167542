package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// apply takes a decision's steps, as act does on GitHub.
func (m *model) apply(s *state, d decision.Decision) {
	for _, step := range d.Steps {
		if step.Do != decision.DoRerun {
			m.take(s, d.Action, step)
		} else if !s.rerun() {
			refusal := snapshot.Record{Action: d.Action, Rule: d.Rule, Time: s.seen.Time, Head: s.seen.Pull.Head, Refused: step.Do, Message: "refused"}
			s.seen.Records = with(s.seen.Records, refusal)
			return
		}
	}
	if d.Action == "wait" {
		return
	}
	s.asked, s.pushed = d.Action == "block" || d.Action == "escalate", false
	if d.Rule != "lifecycle/finish-cleanup" {
		s.actions = with(s.actions, d.Action)
	}
}

// take takes one step. Comments other than an attempt's leave no mark on a snapshot.
func (m *model) take(s *state, action string, step decision.Step) {
	switch step.Do {
	case decision.DoRecord:
		s.seen.Records = with(s.seen.Records, *step.Record)
	case decision.DoReport:
		same := func(r snapshot.AttemptStatus) bool {
			return r.Run == step.Report.Run && r.Attempt == step.Report.Attempt
		}
		s.seen.Reports = append(without(s.seen.Reports, same), step.Report.AttemptStatus)
	case decision.DoStatus:
		m.relabel(s, step.Add, step.Remove)
	case decision.DoLabel:
		m.relabel(s, []string{step.Name}, nil)
	case decision.DoUnlabel:
		m.relabel(s, nil, []string{step.Name})
	case decision.DoDispatch:
		s.startRun(snapshot.Smoke)
	case decision.DoCancel:
		s.cancelRun()
	case decision.DoCommit:
		m.commit(s, action, step)
	case decision.DoReady:
		s.seen.Pull.Draft = false
	case decision.DoClose:
		s.seen.Pull.State = snapshot.Closed
	}
}

func (m *model) relabel(s *state, add, remove []string) {
	before := s.labelled(m.settings.Labels.Sweep)
	named := slices.Concat(add, remove)
	s.seen.Pull.Labels = append(without(s.seen.Pull.Labels, func(label string) bool { return slices.Contains(named, label) }), add...)
	if s.labelled(m.settings.Labels.Sweep) != before {
		m.triggerSweep(s, false, false)
	}
}

func (m *model) commit(s *state, action string, step decision.Step) {
	commit := snapshot.Commit{Committer: m.settings.Bot, Subject: step.Message, Action: action}
	switch {
	case step.Entry != nil:
		s.hasEntry = true
	case step.Merge != "":
		commit.ChangesInputs = s.mainEdited
		if s.mainEdited && s.sweeps > 0 {
			s.voidedSweeps, s.sweeps = s.voidedSweeps+1, 0
		}
		s.mainEdited, s.mainAppended = false, false
	default:
		s.moveKnobs(step.Knobs)
		s.countRepair()
	}
	m.push(s, commit)
}

func (s *state) moveKnobs(moves []decision.KnobMove) {
	s.knobs = slices.Clone(s.knobs)
	for _, move := range moves {
		if at := slices.Index(s.knobs, snapshot.Knob{File: move.File, At: move.At, Value: move.From}); at >= 0 {
			s.knobs[at].Value = move.To
		}
	}
	if len(moves) > 0 && moves[0].To < moves[0].From {
		s.stepsDown++
	} else if len(moves) > 0 {
		s.stepsUp++
	}
}

func (s *state) countRepair() { s.repairs, s.smokes, s.sweeps = s.repairs+1, 0, 0 }

// push moves the head. Only a merge that leaves the family alone carries a sweep and a waiver along.
func (m *model) push(s *state, commit snapshot.Commit) {
	commit.SHA = "commit-" + strconv.Itoa(len(s.seen.Commits))
	s.seen.Commits, s.seen.Pull.Head = with(s.seen.Commits, commit), commit.SHA
	if commit.Action != "sync" || commit.ChangesInputs {
		s.seen.Waivers.Heads, s.swept, s.waived = nil, "", false
	}
	s.seen.Waivers.Heads = append([]string{commit.SHA}, s.seen.Waivers.Heads...)
	m.triggerSweep(s, commit.Committer == maintainer, strings.Contains(commit.Subject, m.settings.SkipSweep))
}
