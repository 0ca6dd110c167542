package githubsim

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

const (
	success   = "success"
	failure   = "failure"
	cancelled = "cancelled"
	skipped   = "skipped"

	rerunWindow = 30 * 24 * time.Hour
	maxAttempts = 51
)

// run is a workflow run. Attempts and jobs know from their start when and how they will end,
// so their state at any time follows from comparing times.
type run struct {
	spec     Attempt
	title    string
	event    string
	head     githubapi.Tip
	attempts []*attempt
	// fixed is the outcome of a run that benchmarks nothing.
	fixed *Outcome
}

type attempt struct {
	number        int
	actor         string
	started, ends time.Time
	conclusion    string
	jobs          []*job
	midway        time.Time
	meanwhile     func()
}

type job struct {
	Job

	id                     int64
	attempt                int
	created, started, ends time.Time
	copied                 bool
	uploads                []upload
}

type upload struct {
	Artifact

	id int64
}

func (r *run) latest() *attempt { return r.attempts[len(r.attempts)-1] }

// asOf returns the newest attempt that had started by then, if any.
func (r *run) asOf(then time.Time) *attempt {
	for _, a := range slices.Backward(r.attempts) {
		if !a.started.After(then) {
			return a
		}
	}
	return nil
}

func (a *attempt) live(now time.Time) bool { return a.ends.After(now) }

func (j *job) ran() bool { return !j.Unstarted && j.Conclusion != skipped }

// Shorten returns how long something takes at Options.Speed. That is at least a second, so that timestamps keep their order.
func (s *Server) Shorten(d time.Duration) time.Duration {
	if s.options.Speed <= 1 {
		return d
	}
	return max(time.Second, d/time.Duration(s.options.Speed))
}

func (s *Server) findRun(id int64) *run {
	if i := id - firstRunID; i >= 0 && i < int64(len(s.runs)) {
		return s.runs[i]
	}
	return nil
}

func (s *Server) startRun(r *run, actor string) {
	r.spec.RunID = s.nextID("run")
	s.runs = append(s.runs, r)
	s.startAttempt(r, actor, nil)
}

func (s *Server) plan(r *run, kept []*job) Outcome {
	if r.fixed != nil {
		return *r.fixed
	}
	if s.options.Plan == nil {
		return Outcome{Jobs: []Job{{Name: "benchmark", Labels: []string{"gpu"}}}}
	}
	spec := r.spec
	spec.Number = len(r.attempts) + 1
	for _, j := range kept {
		spec.Kept = append(spec.Kept, j.Name)
	}
	return s.options.Plan(spec)
}

func (s *Server) startAttempt(r *run, actor string, kept []*job) {
	outcome := s.plan(r, kept)
	duration := s.Shorten(cmp.Or(outcome.Duration, time.Hour))
	a := &attempt{
		number: len(r.attempts) + 1, actor: actor, started: s.now, ends: s.now.Add(duration),
		midway: s.now.Add(duration / 2), meanwhile: outcome.Meanwhile,
	}
	if outcome.Stuck {
		a.ends = never
	} else if outcome.Conclusion == skipped {
		a.ends = s.now
	}
	for _, old := range kept {
		twin := *old
		twin.id, twin.attempt, twin.created, twin.copied, twin.uploads = s.nextID("job"), a.number, s.now, true, nil
		a.jobs = append(a.jobs, &twin)
	}
	for _, planned := range outcome.Jobs {
		if planned.Collector || !slices.ContainsFunc(kept, func(j *job) bool { return j.Name == planned.Name }) {
			a.jobs = append(a.jobs, s.newJob(a, planned))
		}
	}
	a.conclusion = cmp.Or(outcome.Conclusion, worstConclusion(a.jobs))
	r.attempts = append(r.attempts, a)
}

func (s *Server) newJob(a *attempt, planned Job) *job {
	j := &job{Job: planned, id: s.nextID("job"), attempt: a.number, created: s.now, started: s.now, ends: a.ends}
	j.Conclusion = cmp.Or(j.Conclusion, success)
	if len(j.Labels) == 0 {
		j.Labels = []string{"ubuntu-latest"}
	}
	if own := s.now.Add(s.Shorten(j.Duration)); j.Duration > 0 && own.Before(a.ends) {
		j.ends = own
	}
	for _, artifact := range j.Artifacts {
		id := s.nextID("artifact")
		j.uploads = append(j.uploads, upload{artifact, id})
		if j.LogsUploads {
			j.Log += fmt.Sprintf("Artifact %s has been successfully uploaded! Final size is 1 bytes. Artifact ID is %d\n", artifact.Name, id)
		}
	}
	return j
}

func worstConclusion(jobs []*job) string {
	worst := success
	for _, j := range jobs {
		switch j.Conclusion {
		case failure, "timed_out":
			return failure
		case cancelled:
			worst = cancelled
		}
	}
	return worst
}

// cancel ends a live attempt after a delay, unless it ends first by itself.
func (s *Server) cancel(a *attempt) {
	stop := s.now.Add(s.Shorten(cancelDelay))
	if !a.live(stop) {
		return
	}
	a.ends, a.conclusion = stop, cancelled
	if a.midway.After(stop) {
		a.meanwhile = nil
	}
	for _, j := range a.jobs {
		if j.ends.After(stop) {
			j.ends, j.Conclusion, j.uploads = stop, cancelled, nil
			j.Log, j.Annotations = "##[error]The operation was canceled.\n", []string{"The operation was canceled."}
		}
	}
}

func (s *Server) rerun(r *run, actor string) *refusal {
	last := r.latest()
	switch {
	case last.live(s.now):
		return forbidden("This workflow is already running")
	case s.now.Sub(r.attempts[0].started) > rerunWindow:
		return forbidden("Unable to retry this workflow run because it was created over a month ago")
	case last.number >= maxAttempts, last.conclusion == success, last.conclusion == skipped:
		return forbidden("This workflow run cannot be retried")
	}
	var kept []*job
	for _, j := range last.jobs {
		if j.Conclusion == success && !j.Collector {
			kept = append(kept, j)
		}
	}
	if s.options.DropOldArtifacts {
		for j := range r.jobs {
			j.uploads = nil
		}
	}
	s.cancelSweeps(r.spec.Pull)
	s.startAttempt(r, actor, kept)
	return nil
}

// jobs yields the jobs of all attempts.
func (r *run) jobs(yield func(*job) bool) {
	for _, a := range r.attempts {
		for _, j := range a.jobs {
			if !yield(j) {
				return
			}
		}
	}
}

func (s *Server) findJob(match func(*job) bool) *job {
	for _, r := range s.runs {
		for j := range r.jobs {
			if match(j) {
				return j
			}
		}
	}
	return nil
}

func (s *Server) expired(j *job) bool { return s.now.Sub(j.ends) > retention }

var errCancelCompleted = &refusal{status: http.StatusConflict, message: "Cannot cancel a workflow run that is completed."}
