package klaud.lifecycle.rules.regression_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"an error": ["regression block blocked", f.regressed],
		"a warning": [
			"ready ready validated",
			object.union(
				f.swept,
				{"evidence": {"sweep": {"findings": [object.union(f.error, {"severity": "warning"})]}}},
			),
		],
		"waived": [
			"ready ready validated",
			object.union(
				f.swept,
				{"evidence": {"sweep": {"findings": [object.union(f.error, {"waiver": {"by": "maintainer"}})]}}},
			),
		],
		"it outranks a sync": [
			"regression block blocked",
			object.union(f.regressed, {"evidence": {"main": {"changes_inputs": true}}}),
		],
		"a sweep from before a repair": ["smoke smoke", f.push(f.regressed, f.commit("fix", "repair"))],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
