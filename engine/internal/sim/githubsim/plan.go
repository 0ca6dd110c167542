package githubsim

import (
	"crypto/sha256"
	"fmt"
	"time"
)

// Attempt describes a run attempt that is about to start.
type Attempt struct {
	RunID  int64
	Number int // from 1
	// Workflow is the file name of the sweep or the smoke workflow.
	Workflow string
	// SHA is the commit that is measured: a sweep's head, or a smoke run's ref input.
	SHA string
	// Pull and Labels are a sweep's pull request, as it was when the run was created.
	Pull   int
	Labels []string
	// Inputs are a smoke run's.
	Inputs map[string]string
	// Kept names the jobs that passed earlier and that this partial rerun leaves alone.
	// The Outcome may list them again; they are ignored unless they are collectors.
	Kept []string
}

// Outcome is how an attempt goes if nobody cancels it.
type Outcome struct {
	// Duration defaults to an hour.
	Duration time.Duration
	// Stuck keeps the attempt live until it is cancelled.
	Stuck bool
	// Conclusion defaults to the worst of the jobs'.
	Conclusion string
	Jobs       []Job
	// Meanwhile is called once, half way through Duration. It may call the Server.
	Meanwhile func()
}

// Job is how one job goes.
type Job struct {
	Name string
	// Labels are those of the runner that it asks for. The default is ubuntu-latest.
	Labels []string
	// Runner names the runner that takes it. The default is its own label with "_01".
	Runner string
	// Conclusion defaults to success.
	Conclusion string
	// Duration defaults to the attempt's.
	Duration time.Duration
	// Unstarted leaves the job queued, with no runner and no log, until it ends.
	Unstarted bool
	// Collector marks a job that depends on the others, and so runs again in every attempt.
	Collector   bool
	Log         string
	Annotations []string
	// Artifacts appear when the job ends.
	Artifacts []Artifact
	// LogsUploads ends the log with the line that actions/upload-artifact prints for each artifact.
	LogsUploads bool
}

// Artifact is an upload: a name, and file contents by path.
type Artifact struct {
	Name  string
	Files map[string][]byte
}

// CutName shortens the part of an artifact's name that describes the job, as InferenceX does:
// beyond 120 bytes, the end gives way to a hash.
func CutName(name string) string {
	const limit, hashDigits = 120, 20
	if len(name) <= limit {
		return name
	}
	return fmt.Sprintf("%s-%.*x", name[:limit-hashDigits-1], hashDigits/2, sha256.Sum256([]byte(name)))
}
