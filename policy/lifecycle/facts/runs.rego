package klaud.lifecycle.facts

# METADATA
# description: The bot's runs that have not ended.
live_runs := [run | some run in input.runs; run.status != "completed"]

# METADATA
# description: The labels on the pull request that start a sweep, whether the bot uses them or not.
sweep_labels contains name if {
	some name in input.pull.labels
	name in array.flatten([settings.labels.sweep, data.settings.labels.primary, data.settings.labels.root_primary])
}

# METADATA
# description: The newest smoke run that is still valid for the head.
smoke := _newest([run |
	some run in input.runs
	run.kind == "smoke"
	position[run.head] >= smoke_from
])

# METADATA
# description: |
#   The newest final sweep that is still valid for the head. Every push and label starts the
#   sweep workflow, so a run counts only if it has GPU jobs, or broke before it could.
sweep := _newest(_benchmarked) if {
	count(_benchmarked) > 0
} else := _newest([run | some run in _sweep_runs; run.conclusion in _broken]) if {
	count(sweep_labels) > 0
}

_sweep_runs := [run | some run in _sweeps; position[run.head] >= sweep_from]

_sweeps := [run |
	some i, run in input.runs
	run.kind == "sweep"
	not _premature(i, run)
]

# A pushed repair starts a sweep if the label is still on. We cancel that one, and smoke first.
_premature(i, run) if {
	some record in actions
	record.external
	record.head == run.head
	every earlier in array.slice(input.runs, 0, i) {
		not _smokes(earlier, run.head)
	}
}

_smokes(run, head) if {
	run.kind == "smoke"
	run.head == head
}

_benchmarked := [run | some run in _sweep_runs; has_gpu_jobs(run)]

_broken := {"failure", "startup_failure", "timed_out"}

# METADATA
# description: The run whose end decides what comes next.
current := sweep if {
	sweep
} else := smoke

# METADATA
# description: True when the head needs no further smoke run.
# scope: document
default smoke_passed := false

smoke_passed if smoke.conclusion == "success"

# An adopted pull request may have gone straight to its sweep.
smoke_passed if {
	some run in _sweeps
	position[run.head] >= smoke_from
	has_gpu_jobs(run)
}

# METADATA
# description: The jobs of one attempt that ask for a GPU, without skipped jobs and copies from earlier attempts.
gpu_jobs(jobs) := [job |
	some job in jobs
	_on_gpu(job)
	not job.copied
]

# METADATA
# description: True when the run benchmarks anything.
has_gpu_jobs(run) if {
	some job in run.jobs
	_on_gpu(job)
}

_on_gpu(job) if {
	not job.conclusion == "skipped"
	some label in job.labels
	not strings.any_prefix_match(label, settings.hosted_runners)
}

# METADATA
# description: True when the attempt has GPU jobs and no runner took any of them.
unstarted(jobs) if {
	waiting := gpu_jobs(jobs)
	count(waiting) > 0
	every job in waiting {
		not job.started
	}
}

# METADATA
# description: The minutes from a moment to the time of the snapshot.
minutes_since(moment) := floor((time.parse_rfc3339_ns(input.time) - time.parse_rfc3339_ns(moment)) / 60000000000)

# METADATA
# description: The actions that take GPUs.
launches := {"smoke", "sweep", "retry", "rerun"}

# METADATA
# description: The bot's newest request for a run, when GitHub does not show its run and did not refuse it.
unseen_launch := without_gpu_hours(record) if {
	record := _newest([r | some r in input.records; r.action in launches])
	not record.refused
	not _shows(record)
}

# METADATA
# description: The unseen launch, while run lists may still be lagging.
pending_launch := unseen_launch if minutes_since(unseen_launch.time) < settings.launch.grace_minutes

_shows(record) if {
	record.action == "smoke"
	some run in input.runs
	_smokes(run, record.head)
}

_shows(record) if {
	record.action == "sweep"
	some run in _sweeps
	run.head == record.head
	_may_be_the_sweep(run)
}

_shows(record) if {
	record.action in {"retry", "rerun"}
	some run in input.runs
	run.id == record.run
	run.attempt > record.attempt
}

_may_be_the_sweep(run) if has_gpu_jobs(run)

_may_be_the_sweep(run) if run.conclusion in _broken

# A glance does not list the jobs of runs that have ended.
_may_be_the_sweep(run) if {
	run.conclusion != "skipped"
	not input.evidence
}

_newest(items) := items[count(items) - 1]
