package klaud.lifecycle.facts

# METADATA
# description: The moment some minutes after another, in RFC 3339.
minutes_after(moment, minutes) := time.format(time.parse_rfc3339_ns(moment) + (round(minutes * 60) * 1000000000))

# METADATA
# description: True when the snapshot was taken before a moment.
is_before(moment) if minutes_since(moment) < 0

# METADATA
# description: When the current run's last job ended. Where no job tells, the run's start stands in.
current_ended := time.format(max(moments)) if {
	moments := {time.parse_rfc3339_ns(current.started)} | {time.parse_rfc3339_ns(job.ended_at) | some job in current.jobs}
}

# METADATA
# description: The records of waiting for capacity since the last launch or pause, oldest first.
capacity_waits := [record |
	some i, record in actions
	record.action == "wait"
	i > _last_wait_ended

	# The scheduler reruns too, and leaves no record.
	every run in input.runs {
		not _took_gpus_since(run, record.time)
	}
]

_last_wait_ended := max({-1} | {i | some i, record in actions; record.action in (launches | {"block", "escalate"})})

_took_gpus_since(run, moment) if {
	time.parse_rfc3339_ns(run.started) > time.parse_rfc3339_ns(moment)
	has_gpu_jobs(run)
}

# METADATA
# description: Since when every look has found the cluster full. A look that was in doubt starts the count again.
full_since := record.time if {
	record := _newest(capacity_waits)
	record.cause == "full"
} else := input.time

# METADATA
# description: When telemetry first gave no answer for this launch. Later doubts share its delay, so the waiting always ends.
doubt_since := array.concat([record.time | some record in capacity_waits; record.cause == "doubt"], [input.time])[0]

# METADATA
# description: The record that a wait for capacity needs. It is empty unless the cause is new.
wait_record(cause) := {} if {
	_newest(capacity_waits).cause == cause
} else := {"cause": cause}

# METADATA
# description: The candidate's clusters, for a message. Without its runners, what its jobs asked for stands in, or else its keys.
cluster_names := concat(", ", input.candidate.runners) if {
	input.candidate.runners
} else := concat(", ", labels) if {
	labels := {label |
		some run in input.runs
		some job in gpu_jobs(run.jobs)
		some label in job.labels
		not strings.any_prefix_match(label, ["self-hosted", "ci-"])
	}
	count(labels) > 0
} else := concat(", ", input.candidate.keys)

# METADATA
# description: The first kind of run that the head has yet to pass.
# scope: document
default next_run := "smoke"

next_run := "sweep" if smoke_passed
