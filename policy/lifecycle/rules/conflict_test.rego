package klaud.lifecycle.rules.conflict_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"in a recipe": [
			"conflict escalate escalated",
			object.union(f.swept, {"evidence": {"main": {"conflicts": ["perf-changelog.yaml", "r.yaml"]}}}),
		],
		"in the changelog": [
			"sync sync",
			object.union(f.swept, {"evidence": {"main": {"conflicts": ["perf-changelog.yaml"]}}}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
