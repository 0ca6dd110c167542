package verify

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// errRefused is GitHub's refusal of a step.
var errRefused = errors.New("refused")

// apply takes a decision's steps, as act does on GitHub. TestEachStepDoesWhatActDoes holds the two together.
func (m *model) apply(s *state, d decision.Decision) error {
	for _, step := range d.Steps {
		switch err := m.take(s, d.Action, step); {
		case errors.Is(err, errRefused):
			refusal := snapshot.Record{Action: d.Action, Rule: d.Rule, Time: s.seen.Time, Head: s.seen.Pull.Head, Refused: step.Do, Message: err.Error()}
			s.seen.Records = with(s.seen.Records, refusal)
			return nil
		case err != nil:
			return err
		}
	}
	if d.Action == "wait" {
		return nil
	}
	s.asked, s.pushed = d.Action == "block" || d.Action == "escalate", false
	if d.Rule != "lifecycle/finish-cleanup" {
		s.actions = with(s.actions, d.Action)
	}
	return nil
}

func (m *model) take(s *state, action string, step decision.Step) error {
	switch step.Do {
	case decision.DoRecord:
		s.seen.Records = with(s.seen.Records, *step.Record)
	case decision.DoReport:
		same := func(r snapshot.AttemptStatus) bool {
			return r.Run == step.Report.Run && (r.Attempt == step.Report.Attempt || r.Attempt == step.Report.Replaces)
		}
		s.seen.Reports = append(without(s.seen.Reports, same), step.Report.AttemptStatus)
	case decision.DoStatus:
		m.relabel(s, step.Add, step.Remove)
	case decision.DoLabel:
		m.relabel(s, []string{step.Name}, nil)
	case decision.DoUnlabel:
		m.relabel(s, nil, []string{step.Name})
	case decision.DoDispatch:
		m.startRun(s, snapshot.Smoke)
	case decision.DoRerun:
		if !m.rerun(s) {
			return errRefused
		}
	case decision.DoCancel:
		if run := s.liveRun(); run != nil && run.ID == step.Run {
			m.cancelRun(s)
		}
	case decision.DoCommit:
		m.commit(s, action, step)
	case decision.DoReady:
		s.seen.Pull.Draft = false
	case decision.DoClose:
		s.seen.Pull.State = snapshot.Closed
	case decision.DoEvidence, decision.DoCleanup, decision.DoOutcome, decision.DoUse, decision.DoDeleteBranch, decision.DoRelease:
		// No snapshot shows these comments and branches.
	default:
		return fmt.Errorf("this klaud-policy has no step %q", step.Do)
	}
	return nil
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
		if at := slices.IndexFunc(s.knobs, func(knob snapshot.Knob) bool { return knob.File == move.File && knob.At == move.At }); at >= 0 {
			s.knobs[at].Value, s.knobs[at].Unset = move.To, false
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
