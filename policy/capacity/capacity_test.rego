package klaud.capacity_test

import data.klaud.capacity

_telemetry := {
	"kind": "inferencex.status.scheduler", "available": true, "stalled": false,
	"answer_age_seconds": 120, "snapshot_age_seconds": 300, "queue": [],
	"clusters": [
		{"label": "cluster:h200-a", "schedulable": 14, "allocated": 4},
		{"label": "cluster:h200-b", "schedulable": 14, "allocated": 14},
		{"label": "cluster:b200-a", "schedulable": 14},
		{"label": "cluster:b200-b", "schedulable": 14, "allocated": 14},
		{"label": "cluster:b300-a", "schedulable": 14, "allocated": -1},
	],
}

_job := {"name": "agentic / p3", "clusters": ["cluster:h200-a"], "nodes": 2, "waiting": true, "age_hours": 1}

_verdict(needs, changes) := verdict if {
	listed := [{"runner": runner, "nodes": nodes} | some runner, nodes in needs]

	# regal ignore:with-outside-test-context
	verdict := capacity.verdict with input as {"needs": listed, "telemetry": object.union(_telemetry, changes)}
}

test_free_nodes_must_hold_the_largest_job[name] if {
	some name, [needs, want] in {
		"just fits": [{"cluster:h200-a": 10}, "free"],
		"one node short": [{"cluster:h200-a": 11}, "none"],
		"no size counts as one node": [{"cluster:h200-b": 0}, "none"],
		"every runner needs room": [{"cluster:h200-a": 1, "cluster:h200-b": 1}, "none"],
		"any cluster of a GPU type": [{"h200": 1}, "free"],
		"no cluster of a GPU type": [{"h200": 11}, "none"],
		"an unlisted cluster": [{"cluster:h200-c": 1}, "unknown"],
		"one free and one unlisted": [{"cluster:h200-a": 1, "mi300x": 1}, "unknown"],
		"one full and one unlisted": [{"cluster:h200-b": 1, "mi300x": 1}, "none"],
		"a missing count": [{"b200": 1}, "unknown"],
		"a negative count": [{"b300": 1}, "unknown"],
	}

	_verdict(needs, {}) == want
}

test_waiting_jobs_go_first[name] if {
	some name, [job, nodes, want] in {
		"it leaves enough": [{}, 8, "free"],
		"it leaves too little": [{}, 9, "none"],
		"no size counts as one node": [{"nodes": 0}, 10, "none"],
		"it runs already": [{"waiting": false}, 10, "free"],
		"it waits elsewhere": [{"clusters": ["cluster:h200-b"]}, 10, "free"],
		"another's has waited long": [{"age_hours": 7}, 1, "free"],
		"the bot's has waited a while": [{"name": "agentic / klaud | p3", "age_hours": 6}, 1, "free"],
		"the bot's has waited long": [{"name": "agentic / klaud | p3", "age_hours": 7}, 1, "unknown"],
	}

	_verdict({"cluster:h200-a": nodes}, {"queue": [object.union(_job, job)]}) == want
}

test_like_jobs_each_count if _verdict({"cluster:h200-a": 7}, {"queue": [_job, _job]}) == "none"

test_only_the_bots_jobs_count_without_yield_to_others[name] if {
	some name, want in {"agentic / p3": "free", "agentic / klaud | p3": "none"}

	queue := [object.union(_job, {"name": name})]
	_verdict({"cluster:h200-a": 10}, {"queue": queue}) == want with data.settings.results.capacity.yield_to_others as false
}

test_doubt_is_neither_full_nor_free[name] if {
	some name, changes in {
		"an old answer": {"answer_age_seconds": 121},
		"an old snapshot": {"snapshot_age_seconds": 301},
		"a clock that runs ahead": {"answer_age_seconds": -6},
		"stalled": {"stalled": true},
		"unavailable": {"available": false},
		"another kind": {"kind": "inferencex.status.clusters"},
		"no queue": {"queue": null},
	}

	_verdict({"cluster:h200-a": 1}, changes) == "unknown"
	_verdict({"cluster:h200-b": 1}, changes) == "unknown"
}

test_a_little_skew_is_allowed if _verdict({"cluster:h200-a": 1}, {"answer_age_seconds": -5}) == "free"
