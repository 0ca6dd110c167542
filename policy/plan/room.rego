# METADATA
# title: room
# description: What a plan may know of the telemetry. Its counts are private, so only verdicts and an order leave this package.
# schemas:
#   - input: schema.capacity
package klaud.plan.room

import data.klaud.capacity

# METADATA
# description: The capacity for a pick. It is "reserved" when only input.reserved takes the room away.
# entrypoint: true
verdict := "reserved" if {
	capacity.verdict == "free"
	queue := array.concat(input.telemetry.queue, _reservations)

	# regal ignore:with-outside-test-context
	capacity.verdict != "free" with input.telemetry.queue as queue
} else := capacity.verdict

# A reservation waits like one of the bot's jobs, on the roomiest cluster that serves it.
_reservations := [{"name": marker, "clusters": [label], "nodes": nodes, "waiting": true, "age_hours": 0} |
	marker := data.settings.results.capacity.bot_job_marker
	some need in input.reserved
	nodes := need[{"sweep": "sweep_nodes", "largest-job": "nodes"}[data.settings.plan.capacity.reserve]]
	[_, label] := max({[_free_nodes(cluster), cluster.label] | some cluster in _clusters_of(need.runner)})
]

# METADATA
# description: For each runner of input.needs, its verdict and its place in the order of idleness. Those of unknown load come last.
# entrypoint: true
runners := {runner: {"state": state, "idle_rank": count({step | some step in _idle_steps; step > _idle_steps[runner]})} |
	some runner, state in _states
}

_states := {need.runner: _state(need) | some need in input.needs}

_state(need) := state if {
	# regal ignore:with-outside-test-context
	state := capacity.verdict with input.needs as [need]
}

_idle_steps := {runner: max({-1} | {_idle_step(cluster) | state == "free"; some cluster in _clusters_of(runner)}) |
	some runner, state in _states
}

_idle_step(cluster) := floor(((100 * _free_nodes(cluster)) / cluster.schedulable) / data.settings.plan.capacity.idle_step_percent) if {
	cluster.schedulable > 0
}

_free_nodes(cluster) := (cluster.schedulable - cluster.allocated) - sum([max([job.nodes, 1]) |
	some job in input.telemetry.queue
	job.waiting
	cluster.label in job.clusters
])

_clusters_of(runner) := [cluster | some cluster in input.telemetry.clusters; _serves(cluster.label, runner)]

_serves(label, runner) if label == runner

# A runner label that names no cluster is served by any cluster of its GPU type.
_serves(label, runner) if {
	not startswith(runner, "cluster:")
	_gpu_type(label) == _gpu_type(runner)
}

_gpu_type(label) := split(trim_prefix(lower(label), "cluster:"), "-")[0]
