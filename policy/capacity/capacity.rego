# METADATA
# description: |
#   Says whether the clusters have room for a candidate. A cluster is full when its free nodes, less
#   what waiting jobs need, do not hold the candidate's largest job. Telemetry that cannot be trusted
#   is no evidence of a full cluster.
# schemas:
#   - input: schema.capacity
package klaud.capacity

# METADATA
# description: The answer is "none" if some runner is full, "free" if all have room, and otherwise "unknown".
# scope: document
# entrypoint: true
default verdict := "unknown"

verdict := "none" if {
	_trusted
	some need in input.needs
	_states(need) == {"full"}
} else := "free" if {
	_trusted
	every need in input.needs {
		"free" in _states(need)
	}
}

_settings := data.settings.results.capacity

_trusted if {
	input.telemetry.kind == "inferencex.status.scheduler"
	input.telemetry.available
	input.telemetry.stalled == false
	is_array(input.telemetry.queue)
	_recent(input.telemetry.answer_age_seconds, _settings.max_answer_age_seconds)
	_recent(input.telemetry.snapshot_age_seconds, _settings.max_snapshot_age_seconds)
}

_recent(age, limit) if {
	age + _settings.clock_skew_seconds >= 0
	age <= limit
}

_states(need) := {_state(cluster, need) | some cluster in input.telemetry.clusters; _serves(cluster.label, need.runner)}

_serves(label, runner) if label == runner

# A runner label that names no cluster is served by any cluster of its GPU type.
_serves(label, runner) if {
	not startswith(runner, "cluster:")
	_gpu_type(label) == _gpu_type(runner)
}

_gpu_type(label) := split(trim_prefix(lower(label), "cluster:"), "-")[0]

_state(cluster, need) := "full" if {
	_room(cluster) < max([need.nodes, 1])
} else := "free" if {
	is_number(_room(cluster))
	not _stuck(cluster)
} else := "unknown"

# Undefined when a count is missing or negative.
_room(cluster) := (cluster.schedulable - cluster.allocated) - needed if {
	min([cluster.schedulable, cluster.allocated]) >= 0
	needed := sum([max([job.nodes, 1]) | some job in _waiting(cluster); _goes_first(job)])
}

_waiting(cluster) := [job | some job in input.telemetry.queue; job.waiting; cluster.label in job.clusters]

_goes_first(_) if _settings.yield_to_others

_goes_first(job) if _is_bots(job)

_is_bots(job) if contains(job.name, _settings.bot_job_marker)

# The nodes look free, and yet the scheduler has not given them to one of the bot's jobs.
_stuck(cluster) if {
	some job in _waiting(cluster)
	_is_bots(job)
	job.age_hours > _settings.max_wait_hours
}
