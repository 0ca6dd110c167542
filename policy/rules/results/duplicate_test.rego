package klaud.rules.results.duplicate_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.duplicate as rule

test_problems[name] if {
	some name, [problem, want] in {
		"a result": [{"kind": "duplicate", "baseline": false}, ["results.duplicate"]],
		"a baseline row": [{"kind": "duplicate", "baseline": true}, ["results.superseded"]],
		"another kind": [{"kind": "unreadable", "baseline": true}, []],
	}

	fixtures.texts(rule.findings) == want with input.results.problems as [problem]
}

test_ambiguous_points if {
	points := [fixtures.point(1), object.union(fixtures.point(2), {"ambiguous": true})]
	found := rule.findings with input.results.points as points

	[finding.values.point | some finding in found] == ["tp8 c2"]
}
