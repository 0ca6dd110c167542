package klaud.plan.room_test

import data.klaud.plan.room

_telemetry := {
	"kind": "inferencex.status.scheduler", "available": true, "stalled": false, "answer_age_seconds": 1, "snapshot_age_seconds": 1,
	"queue": [],
	"clusters": [
		{"label": "cluster:b200-a", "schedulable": 100, "allocated": 96},
		{"label": "cluster:h200-a", "schedulable": 100, "allocated": 41},
		{"label": "cluster:h200-b", "schedulable": 100, "allocated": 45},
		{"label": "cluster:gb200-a", "schedulable": 10, "allocated": 10},
	],
}

_verdict(nodes, reserved) := verdict if {
	needs := [{"runner": "cluster:b200-a", "nodes": nodes}]

	# regal ignore:with-outside-test-context
	verdict := room.verdict with input as {"telemetry": _telemetry, "needs": needs, "reserved": reserved}
}

test_a_pick_reserves_its_sweep_on_its_own_cluster if {
	reserved := [{"runner": "b200", "nodes": 1, "sweep_nodes": 3}, {"runner": "h200", "nodes": 9, "sweep_nodes": 99}]

	[_verdict(1, reserved), _verdict(2, reserved), _verdict(5, reserved)] == ["free", "reserved", "none"]
	_verdict(3, reserved) == "free" with data.settings.plan.capacity.reserve as "largest-job"
}

test_runners_are_ranked_by_steps_of_their_free_share if {
	needs := [{"runner": runner, "nodes": 1} | some runner in ["cluster:b200-a", "cluster:h200-a", "cluster:h200-b", "gb200", "mi300x"]]
	runners := room.runners with input as {"telemetry": _telemetry, "needs": needs}

	runners == {
		"cluster:h200-a": {"state": "free", "idle_rank": 0},
		"cluster:h200-b": {"state": "free", "idle_rank": 0},
		"cluster:b200-a": {"state": "free", "idle_rank": 1},
		"gb200": {"state": "none", "idle_rank": 2},
		"mi300x": {"state": "unknown", "idle_rank": 2},
	}
}
