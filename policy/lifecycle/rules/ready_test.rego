package klaud.lifecycle.rules.ready_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"green and covered": ["ready ready validated", f.swept],
		"the sweep failed": [
			"repair-memory repair",
			object.union(f.swept, {"runs": [f.run(2, "sweep", "entry", "failure", [f.failed_job("gpu-oom")])]}),
		],
		"no entry": [
			"changelog changelog",
			object.union(f.swept, {"evidence": {"changelog": {"has_entry": false}}}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
