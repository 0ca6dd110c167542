package observe

import (
	"slices"

	"strings"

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

// benchmarks tells a sweep from a run of its workflow that only checked the changelog, and so has no results to fetch.
func (o *Observer) benchmarks(run snapshot.Run) bool {
	return slices.ContainsFunc(run.Jobs, func(job snapshot.Job) bool { return job.Conclusion != "skipped" && o.onGPU(job.Labels) })
}

// onGPU reports whether a job with these labels asks for a runner that GitHub does not host.
func (o *Observer) onGPU(labels []string) bool {
	return slices.ContainsFunc(labels, func(label string) bool {
		return !slices.ContainsFunc(o.Settings.HostedRunners, func(prefix string) bool { return strings.HasPrefix(label, prefix) })
	})
}
