package githubapi

import (
	"context"
	"fmt"
	"time"

	"github.com/google/go-github/v66/github"
)

// Job is one job of one attempt of a run.
type Job struct {
	ID          int64     `json:"id"`
	Attempt     int       `json:"attempt"`
	Name        string    `json:"name"`
	Conclusion  string    `json:"conclusion"` // empty until completed
	Labels      []string  `json:"labels"`     // of the runner that it asked for
	Runner      string    `json:"runner"`     // empty if it never got one
	CreatedAt   time.Time `json:"created_at"`
	StartedAt   time.Time `json:"started_at"`
	CompletedAt time.Time `json:"completed_at,omitzero"`
}

// Copied reports whether the job ran in an earlier attempt: a partial rerun lists such jobs
// again under a new id.
func (j Job) Copied() bool { return !j.StartedAt.IsZero() && j.StartedAt.Before(j.CreatedAt) }

// Annotation is a note that the runner left on a job, such as why it was cancelled.
type Annotation struct {
	Message string `json:"message"`
}

// Jobs lists the jobs of all attempts of a run.
func (r *Reader) Jobs(ctx context.Context, runID int64) ([]Job, error) {
	return readJobs(fmt.Sprintf("list the jobs of run %d", runID), func(o github.ListOptions) (*github.Jobs, *github.Response, error) {
		return r.api.Actions.ListWorkflowJobs(ctx, r.owner, r.name, runID, &github.ListWorkflowJobsOptions{Filter: "all", ListOptions: o})
	})
}

// AttemptJobs lists the jobs of one attempt, copies included.
func (r *Reader) AttemptJobs(ctx context.Context, runID int64, attempt int) ([]Job, error) {
	op := fmt.Sprintf("list the jobs of attempt %d of run %d", attempt, runID)
	return readJobs(op, func(o github.ListOptions) (*github.Jobs, *github.Response, error) {
		return r.api.Actions.ListWorkflowJobsAttempt(ctx, r.owner, r.name, runID, int64(attempt), &o)
	})
}

// Annotations lists a job's annotations.
func (r *Reader) Annotations(ctx context.Context, jobID int64) ([]Annotation, error) {
	convert := func(a *github.CheckRunAnnotation) Annotation {
		return Annotation{Message: a.GetMessage()}
	}
	op := fmt.Sprintf("list the annotations of job %d", jobID)
	return readAll(op, func(o github.ListOptions) ([]*github.CheckRunAnnotation, *github.Response, error) {
		return r.api.Checks.ListCheckRunAnnotations(ctx, r.owner, r.name, jobID, &o)
	}, convert, convert) // annotations have no id
}

func readJobs(op string, fetch func(github.ListOptions) (*github.Jobs, *github.Response, error)) ([]Job, error) {
	return readAll(op, func(o github.ListOptions) ([]*github.WorkflowJob, *github.Response, error) {
		list, resp, err := fetch(o)
		if err != nil || list == nil {
			return nil, nil, err
		}
		return list.Jobs, followTotal(resp, o, len(list.Jobs), list.GetTotalCount()), nil
	}, (*github.WorkflowJob).GetID, toJob)
}

func toJob(j *github.WorkflowJob) Job {
	return Job{
		ID: j.GetID(), Attempt: max(int(j.GetRunAttempt()), 1), Name: j.GetName(),
		Conclusion: j.GetConclusion(),
		Labels:     append([]string{}, j.Labels...), Runner: j.GetRunnerName(),
		CreatedAt: j.GetCreatedAt().UTC(), StartedAt: j.GetStartedAt().UTC(), CompletedAt: j.GetCompletedAt().UTC(),
	}
}
