package klaud.capacity

# METADATA
# description: The verdict for a pick of `plan`. It is "reserved" when only input.reserved takes the room away.
# entrypoint: true
pick_verdict := "reserved" if {
	verdict == "free"
	queue := array.concat(input.telemetry.queue, _reservations)

	# regal ignore:with-outside-test-context
	verdict != "free" with input.telemetry.queue as queue
} else := verdict

# A reservation waits like one of the bot's jobs, on the roomiest cluster that serves it.
_reservations := [{"name": _settings.bot_job_marker, "clusters": [label], "nodes": nodes, "waiting": true, "age_hours": 0} |
	some need in input.reserved
	nodes := need[{"sweep": "sweep_nodes", "largest-job": "nodes"}[data.settings.plan.capacity.reserve]]
	[_, label] := max({[_room(cluster), cluster.label] | some cluster in input.telemetry.clusters; _serves(cluster.label, need.runner)})
]

# METADATA
# description: |
#   For each runner of input.needs, its verdict and its place in the order of idleness. The place tells
#   no count of nodes, so it may be published. Runners of unknown load come last.
# entrypoint: true
runners[need.runner] := {"state": state, "idle_rank": count({step | some step in _idle_steps; step > _idle_steps[need.runner]})} if {
	some need in input.needs

	# regal ignore:with-outside-test-context
	state := verdict with input.needs as [need]
}

_idle_steps[need.runner] := max({-1} | steps) if {
	some need in input.needs
	steps := {floor(((100 * max([_room(cluster), 0])) / cluster.schedulable) / data.settings.plan.capacity.idle_step_percent) |
		_trusted
		some cluster in input.telemetry.clusters
		_serves(cluster.label, need.runner)
		cluster.schedulable > 0
	}
}
