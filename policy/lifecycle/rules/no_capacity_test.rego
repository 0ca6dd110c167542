package klaud.lifecycle.rules.no_capacity_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a smoke run": [
			"no-capacity defer capacity-deferred",
			object.union(f.opened, {"evidence": {"capacity": "none"}}),
		],
		"a sweep": [
			"no-capacity defer capacity-deferred",
			object.union(f.entered, {"evidence": {"capacity": "none"}}),
		],
		"a retry": [
			"no-capacity defer capacity-deferred",
			object.union(f.failed(["infra"]), {"evidence": {"capacity": "none"}}),
		],
		"a rerun": [
			"no-capacity defer capacity-deferred",
			object.union(f.preempted, {"evidence": {"capacity": "none"}}),
		],
		"no answer": ["no-capacity wait", object.union(f.opened, {"evidence": {"capacity": "unknown"}})],
		"room to spare": ["smoke smoke", object.union(f.opened, {"evidence": {"capacity": "free"}})],
		"a repair takes no GPU": [
			"repair-memory repair",
			object.union(f.failed(["gpu-oom"]), {"evidence": {"capacity": "none"}}),
		],
		"healthy work goes on": ["run-live wait", object.union(f.running, {"evidence": {"capacity": "none"}})],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
