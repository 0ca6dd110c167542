package klaud.lifecycle.facts

# METADATA
# description: The GPU hours spent, to a tenth. Only evidence lists every job, so without it the newest record tells.
# scope: document
default gpu_hours := 0

gpu_hours := _tenths(sum([_gpu_minutes(job) | some job in _charged_jobs]) / 60) if {
	input.evidence
} else := _last_count.gpu_hours

# METADATA
# description: The GPU hours that the candidate may spend. Undefined when the snapshot does not say what it plans to run.
max_gpu_hours := _tenths((gpus * settings.gpu_hours.hours_per_job) * settings.gpu_hours.times_estimate) if {
	gpus := sum([point.gpus | some points in input.evidence.planned; some point in points])
	gpus > 0
} else := _last_count.max_gpu_hours

# METADATA
# description: A record without the running count, so that two records of one action are equal.
without_gpu_hours(record) := object.remove(record, ["gpu_hours", "max_gpu_hours"])

_gpu_minutes(job) := job_gpus(job) * job_minutes(job)

_last_count := _newest([record | some record in input.records; record.max_gpu_hours])

_tenths(hours) := round(hours * 10) / 10

# METADATA
# description: How long a job has held its runner. Undefined for one that never had a runner.
job_minutes(job) := minutes_since(job.started_at) if {
	job.conclusion == ""
} else := (time.parse_rfc3339_ns(job.ended_at) - time.parse_rfc3339_ns(job.started_at)) / 60000000000

_charged_jobs := [job |
	some run in input.runs
	some attempt in array.concat(object.get(run, "earlier_attempts", []), [object.filter(run, ["attempt", "jobs"])])
	free := count([true | _was_preempted(run, attempt)]) > 0
	some job in gpu_jobs(attempt.jobs)
	_is_charged(job, free)
]

_is_charged(_, false)

# A job that passed before the preemption is kept, so its hours were not taken away.
_is_charged(job, true) if job.conclusion == "success"

_was_preempted(run, attempt) if "preempted" in _recorded_causes(run, attempt)

# The scheduler reruns too, and leaves no record.
_was_preempted(run, attempt) if {
	attempt.attempt < run.attempt
	count(_recorded_causes(run, attempt)) == 0
	every job in attempt.jobs {
		job.conclusion in {"success", "cancelled"}
	}
}

_was_preempted(run, attempt) if {
	[run.id, attempt.attempt] == [current.id, current.attempt]
	object.keys(failures) == {"preempted"}
	not cleanup.action == "abort"
}

_recorded_causes(run, attempt) := {record.cause |
	some record in actions
	[record.run, record.attempt] == [run.id, attempt.attempt]
}

# METADATA
# description: |
#   The GPUs of a job: those that its name shows, or else the average of the planned points,
#   or else the setting gpu_hours.assumed_gpus.
job_gpus(job) := gpus if {
	gpus := _named_gpus(job.name, _name_shapes(job.name))
} else := sum([point.gpus | some point in input.evidence.planned.sweep]) / count(input.evidence.planned.sweep) if {
	count(input.evidence.planned.sweep) > 0
} else := settings.gpu_hours.assumed_gpus

# Each match of "TP8/PP2", "(TP8)" or "2D (TP8/EP8)": the count of workers, the bracket and the sizes.
_name_shapes(name) := regex.find_all_string_submatch_n(`(?:\b(\d+)[PDx] ?)?(\(?)\b(TP\d+(?:/\w+)*)`, name, -1)

# "(TP8)" is one of several equal workers, and only the planned point says how many there are.
_named_gpus(name, shapes) := gpus if {
	[[_, "", "(", sizes]] = shapes
	gpus := min({point.gpus |
		some point in input.evidence.planned.sweep
		point.gpus == point.workers * _worker_gpus(sizes)
		regex.match(sprintf(`\bc%d(x|\b)`, [point.conc]), name)
	})
} else := sum([gpus | some shape in shapes; gpus := _workers(shape[1]) * _worker_gpus(shape[3])]) if {
	shapes != []
}

_workers("") := 1

_workers(digits) := to_number(digits) if digits != ""

# Expert and decode-context parallelism share the GPUs of the tensor ranks.
_worker_gpus(sizes) := product([to_number(size[1]) | some size in regex.find_all_string_submatch_n(`\b(?:TP|PP|PCP)(\d+)`, sizes, -1)])
