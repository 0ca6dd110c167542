package snapshot

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// The kinds of run.
const (
	Smoke = "smoke"
	Sweep = "sweep"
)

// Run is a workflow run of ours, as of its newest attempt.
type Run struct {
	ID           int64     `json:"id"`
	Kind         string    `json:"kind"`
	Head         string    `json:"head"`
	Attempt      int       `json:"attempt"`
	Status       string    `json:"status"`
	Conclusion   string    `json:"conclusion"`
	Started      time.Time `json:"started"`
	Jobs         List[Job] `json:"jobs"`
	PreviousJobs []Job     `json:"previous_jobs,omitempty"`
	// EarlierAttempts hold the jobs that a runner took in the attempts before this one.
	EarlierAttempts []Attempt `json:"earlier_attempts,omitempty"`
	// WorkflowHead is GitHub's head_sha, which for a smoke run is a commit of the base branch.
	WorkflowHead string `json:"workflow_head,omitempty"`
	// Results are present when the decision reports on the run.
	Results *results.Comparison `json:"results,omitempty"`
}

// Attempt is an attempt that another has followed.
type Attempt struct {
	Attempt int       `json:"attempt"`
	Jobs    List[Job] `json:"jobs"`
}

// Job is one job of an attempt.
type Job struct {
	ID         int64        `json:"id"`
	Name       string       `json:"name"`
	Labels     List[string] `json:"labels"`
	Conclusion string       `json:"conclusion"`
	Started    bool         `json:"started"`
	Copied     bool         `json:"copied,omitempty"`
	TimedOut   bool         `json:"timed_out,omitempty"`
	Failure    *Failure     `json:"failure,omitempty"`
	// StartedAt is zero until a runner takes the job, and EndedAt until it ends.
	StartedAt time.Time `json:"started_at,omitzero"`
	EndedAt   time.Time `json:"ended_at,omitzero"`
}
