package klaud.lifecycle.facts

# METADATA
# description: The GPU jobs of a live run that have a runner and have not ended.
running_jobs(run) := [job |
	some job in gpu_jobs(run.jobs)
	job.started
	job.conclusion == ""
]

# METADATA
# description: |
#   The running jobs that are far past the slowest of their siblings that passed, each with its minutes
#   and that sibling's. One quick job says little about many slow ones, so at least as many must have passed.
hung_jobs(run) := [{"id": job.id, "name": job.name, "minutes": minutes, "usual": round(usual)} |
	running := running_jobs(run)
	some kind in {_kind(job) | some job in running}
	passed := [job_minutes(job) | some job in run.jobs; job.conclusion == "success"; _on_gpu(job); _kind(job) == kind]
	siblings := [job | some job in running; _kind(job) == kind]
	count(passed) >= count(siblings)
	usual := max(passed)

	some job in siblings
	minutes := job_minutes(job)
	minutes >= usual * settings.hung.times_siblings
	minutes > usual + settings.hung.extra_minutes
]

# Siblings come from one matrix, whose name precedes the slash. An eval takes a different time from a benchmark.
_kind(job) := [regex.find_n(`^.*? /`, job.name, 1), contains(job.name, "eval")]
