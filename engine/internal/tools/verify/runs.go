package verify

import (
	"slices"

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

var (
	gpuJob = snapshot.Job{ID: 1, Name: "benchmark", Labels: []string{"self-hosted", "gpu"}}
	// hostedJob is all that a sweep runs when it has no label or is told to skip. It ends green.
	hostedJob = snapshot.Job{ID: 1, Name: "check-changelog", Labels: []string{"ubuntu-latest"}, Conclusion: success, Started: true}
)

func takesGPUs(run snapshot.Run) bool { return run.Jobs[0].Name == gpuJob.Name }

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

func (s *state) addRun(kind, status string, job snapshot.Job) {
	s.seen.Runs = with(s.seen.Runs, snapshot.Run{
		ID: int64(len(s.seen.Runs) + 1), Kind: kind, Head: s.seen.Pull.Head, Attempt: 1,
		Status: status, Conclusion: job.Conclusion, Started: s.seen.Time, Jobs: []snapshot.Job{job},
	})
}

// editRun changes the newest run that takes GPUs, and its one job.
func (s *state) editRun(edit func(*snapshot.Run, *snapshot.Job)) {
	s.seen.Runs = slices.Clone(s.seen.Runs)
	run := s.newestRun()
	run.Jobs = slices.Clone(run.Jobs)
	edit(run, &run.Jobs[0])
}

// startRun is the engine's launch of a new run. One that it starts beside a live run replaces that.
func (s *state) startRun(kind string) {
	s.cancelRun()
	if last := s.newestRun(); last == nil || last.Kind != kind || last.Head != s.seen.Pull.Head {
		s.ofRun = ofRun{}
	}
	s.attempts, s.starvedInARow = 0, 0
	if kind == snapshot.Smoke {
		s.smokes++
	} else {
		s.sweeps++
	}
	s.addRun(kind, queued, gpuJob)
	s.launch()
}

// rerun starts the next attempt of the newest run. GitHub refuses one that is live or green.
func (s *state) rerun() (accepted bool) {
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
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) {
		run.PreviousJobs = []snapshot.Job{*job}
		run.Attempt++
		run.Status, run.Conclusion, run.Started, *job = queued, "", s.seen.Time, gpuJob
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
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) { run.Status, job.Started = inProgress, true })
}

func (s *state) cancelRun() {
	switch run := s.liveRun(); {
	case run == nil:
	case run.Status == queued:
		s.endRun(result{kind: starve})
	default:
		s.endRun(result{kind: preempt})
	}
}

func (s *state) endRun(r result) {
	s.editRun(func(run *snapshot.Run, job *snapshot.Job) {
		switch r.kind {
		case fail:
			job.Conclusion, job.Failure = failure, &snapshot.Failure{Class: r.class}
		case preempt, starve:
			job.Conclusion = cancelled
		default:
			if job.Conclusion = success; run.Kind == snapshot.Sweep && slices.Contains(s.seen.Waivers.Heads, run.Head) {
				s.swept = r.kind
			}
		}
		run.Status, run.Conclusion = completed, job.Conclusion
	})
	if s.result = r; r.cause() == "capacity" {
		s.starvedInARow++
	} else {
		s.starvedInARow = 0
	}
}

// triggerSweep is the sweep workflow's answer to a push or to a change of its label.
func (m *model) triggerSweep(s *state, byPerson, skip bool) {
	if !s.hasEntry || s.conflicts() || s.seen.Pull.State != snapshot.Open {
		return
	}
	if run := s.liveRun(); run != nil && run.Kind == snapshot.Sweep {
		s.cancelRun()
	}
	switch {
	case skip || !s.labelled(m.settings.Labels.Sweep):
		s.addRun(snapshot.Sweep, completed, hostedJob)
	case byPerson:
		s.addRun(snapshot.Sweep, queued, gpuJob)
		s.takeRunner()
		s.ofRun, s.result = ofRun{}, result{}
	default:
		s.startRun(snapshot.Sweep)
	}
}
