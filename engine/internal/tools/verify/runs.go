package verify

import (
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// GitHub's statuses and conclusions.
const (
	queued     = "queued"
	inProgress = "in_progress"
	completed  = "completed"
	success    = "success"
	failure    = "failure"
	cancelled  = "cancelled"
)

// hostedJob is all that a sweep runs when it has no label or is told to skip. It ends green.
var hostedJob = snapshot.Job{Name: "check-changelog", Labels: []string{"ubuntu-latest"}, Conclusion: success, Started: true}

func takesGPUs(run snapshot.Run) bool { return run.Jobs[0].Name != hostedJob.Name }

// newestRun returns the newest run that takes GPUs, or nil.
func (s *state) newestRun() *snapshot.Run {
	for i, run := range slices.Backward(s.seen.Runs) {
		if takesGPUs(run) {
			return &s.seen.Runs[i]
		}
	}
	return nil
}

// liveRun returns the run that has not ended, or nil.
func (s *state) liveRun() *snapshot.Run {
	if run := s.newestRun(); run != nil && run.Status != completed {
		return run
	}
	return nil
}

// newJob returns the queued job that stands for all the GPU jobs of an attempt. The next id is left for its sibling.
func (m *model) newJob(s *state, kind string) snapshot.Job {
	job, _ := m.subject.followed(kind)
	s.lastJob += 2
	return snapshot.Job{ID: s.lastJob, Name: job.Name, Labels: job.Labels}
}

func (s *state) addRun(kind, status string, job snapshot.Job) {
	s.seen.Runs = with(s.seen.Runs, snapshot.Run{
		ID: int64(len(s.seen.Runs) + 1), Kind: kind, Head: s.seen.Pull.Head, Attempt: 1,
		Status: status, Conclusion: job.Conclusion, Started: s.seen.Time, Jobs: []snapshot.Job{job},
	})
}

// editRun changes the newest run that takes GPUs, and the job that the model follows.
func (s *state) editRun(edit func(*snapshot.Run, *snapshot.Job)) {
	s.seen.Runs = slices.Clone(s.seen.Runs)
	run := s.newestRun()
	run.Jobs = slices.Clone(run.Jobs)
	edit(run, &run.Jobs[0])
}

// startRun is the engine's launch of a new run. One that it starts beside a live run replaces that.
func (m *model) startRun(s *state, kind string) {
	m.cancelRun(s)
	if last := s.newestRun(); last == nil || last.Kind != kind || last.Head != s.seen.Pull.Head {
		s.ofRun = ofRun{}
	}
	s.attempts, s.starvedInARow = 0, 0
	if kind == snapshot.Smoke {
		s.smokes++
	} else {
		s.sweeps++
	}
	s.addRun(kind, queued, m.newJob(s, kind))
	s.launch()
}

// rerun starts the next attempt of the newest run. GitHub refuses one that is live or green.
func (m *model) rerun(s *state) (accepted bool) {
	if run := s.newestRun(); run == nil || run.Status != completed || run.Conclusion == success {
		return false
	}
	switch s.result.cause() {
	case "preempted", "capacity":
	case "unknown":
		s.unknownRetries++
		s.retries++
	default:
		s.retries++
	}
	s.editRun(func(run *snapshot.Run, _ *snapshot.Job) {
		ran := without(run.Jobs, func(job snapshot.Job) bool { return !job.Started })
		for i := range ran {
			ran[i].Failure, ran[i].TimedOut = nil, false
		}
		run.PreviousJobs, run.EarlierAttempts = run.Jobs, with(run.EarlierAttempts, snapshot.Attempt{Attempt: run.Attempt, Jobs: ran})
		run.Attempt++
		run.Status, run.Conclusion, run.Started, run.Jobs = queued, "", s.seen.Time, []snapshot.Job{m.newJob(s, run.Kind)}
	})
	s.launch()
	return true
}

func (s *state) launch() {
	s.attempts++
	s.gpuRuns++
	s.stage, s.result, s.swept = launched, result{}, ""
}

// takeRunner gives the live run its GPUs.
func (s *state) takeRunner() {
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) {
		run.Status, job.Started, job.StartedAt = inProgress, true, run.Started
	})
}

// outlastSibling lets the other jobs of the live run pass, while the followed one goes on.
func (m *model) outlastSibling(s *state) {
	s.result = result{kind: hang}
	if !m.subject.hasSibling(s.newestRun().Kind) {
		return
	}
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) {
		sibling := *job
		sibling.ID, sibling.Conclusion, sibling.EndedAt = job.ID+1, success, s.seen.Time
		run.Jobs = append(run.Jobs, sibling)
	})
}

func (m *model) cancelRun(s *state) {
	switch run := s.liveRun(); {
	case run == nil:
	case run.Status == queued:
		m.endRun(s, result{kind: starve})
	// GitHub shows a hung job as cancelled, and only the ledger tells it from a preempted one.
	case slices.ContainsFunc(s.seen.Records, func(r snapshot.Record) bool { return slices.Contains(r.Jobs, run.Jobs[0].ID) }):
		m.endRun(s, result{kind: hang})
	default:
		m.endRun(s, result{kind: preempt})
	}
}

func (m *model) endRun(s *state, r result) {
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) {
		switch r.kind {
		case fail:
			job.Conclusion, job.Failure = failure, &snapshot.Failure{Class: r.class}
		case hang:
			job.Conclusion, job.TimedOut, job.Failure = cancelled, true, &snapshot.Failure{Class: r.cause()}
		case preempt, starve:
			job.Conclusion = cancelled
		default:
			if job.Conclusion = success; run.Kind == snapshot.Sweep && slices.Contains(s.seen.Waivers.Heads, run.Head) {
				s.swept = r.kind
			}
		}
		run.Status, run.Conclusion, job.EndedAt = completed, job.Conclusion, s.seen.Time
		if job.Started && r.cause() != "preempted" {
			m.charge(s, run.Kind, job.EndedAt.Sub(job.StartedAt))
		}
	})
	if s.result = r; r.cause() == "capacity" {
		s.starvedInARow++
	} else {
		s.starvedInARow = 0
	}
}

// charge counts the GPU hours of the followed job.
func (m *model) charge(s *state, kind string, held time.Duration) {
	job, _ := m.subject.followed(kind)
	s.gpuHours += float64(job.Size.GPUs) * held.Hours()
	// The policy rounds both figures to a tenth.
	s.overBudget = m.maxGPUHours > 0 && s.gpuHours >= m.maxGPUHours+0.1
}

// triggerSweep is the sweep workflow's answer to a push or to a change of its label.
func (m *model) triggerSweep(s *state, byPerson, skip bool) {
	if !s.hasEntry || s.conflicts() || s.seen.Pull.State != snapshot.Open {
		return
	}
	if run := s.liveRun(); run != nil && run.Kind == snapshot.Sweep {
		m.cancelRun(s)
	}
	switch {
	case skip || !s.labelled(m.settings.Labels.Sweep):
		s.addRun(snapshot.Sweep, completed, hostedJob)
	case byPerson:
		s.addRun(snapshot.Sweep, queued, m.newJob(s, snapshot.Sweep))
		s.takeRunner()
		s.ofRun, s.result = ofRun{}, result{}
	default:
		m.startRun(s, snapshot.Sweep)
	}
}
