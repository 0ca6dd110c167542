package klaud.lifecycle.rules.coverage_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a point is missing": [
			"coverage escalate escalated",
			object.union(f.swept, {"evidence": {"sweep": {"uncovered": ["c8"]}}}),
		],
		"all are there": ["ready ready validated", f.swept],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
