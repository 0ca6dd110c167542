package klaud.lifecycle.rules.queue_timeout_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"48 hours in the queue": [
			"queue-timeout cancel",
			object.union(
				f.opened,
				{"time": "2026-03-12T10:00:00Z", "runs": [f.run(1, "smoke", "start", "", [f.job("", false)])]},
			),
		],
		"a minute less": [
			"run-live wait",
			object.union(
				f.opened,
				{"time": "2026-03-12T09:59:00Z", "runs": [f.run(1, "smoke", "start", "", [f.job("", false)])]},
			),
		],
		"healthy work": [
			"run-live wait",
			object.union(
				f.opened,
				{"time": "2026-03-13T10:00:00Z", "runs": [f.run(1, "smoke", "start", "", [f.job("", true)])]},
			),
		],
		"already ended": ["rerun-starved rerun", object.union(f.starved, {"time": "2026-03-13T10:00:00Z"})],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
