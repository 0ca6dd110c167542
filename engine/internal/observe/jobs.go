package observe

import (
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// jobsOf returns the jobs of one attempt. A partial rerun may list the jobs that it left alone or
// leave them out; either way they come back as copies.
func jobsOf(all []githubapi.Job, attempt int) []snapshot.Job {
	var jobs []snapshot.Job
	add := func(job githubapi.Job) {
		added := snapshot.Job{
			ID: job.ID, Name: job.Name, Labels: job.Labels, Conclusion: job.Conclusion,
			Started: job.Runner != "", Copied: job.Copied() || job.Attempt < attempt, EndedAt: job.CompletedAt.UTC(),
		}
		// GitHub gives a queued job a start time too.
		if added.Started {
			added.StartedAt = job.StartedAt.UTC()
		}
		jobs = append(jobs, added)
	}
	for _, job := range all {
		if job.Attempt == attempt {
			add(job)
		}
	}
	for _, job := range all {
		listed := slices.ContainsFunc(jobs, func(other snapshot.Job) bool { return other.Name == job.Name })
		if job.Attempt < attempt && job.Conclusion == "success" && !listed {
			add(job)
		}
	}
	return jobs
}
