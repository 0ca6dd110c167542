package klaud.rules.results.request_errors_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.request_errors as rule

test_bounds[name] if {
	some name, [failed, total, want] in {
		"exactly 5%": [25, 500, 0],
		"just over": [25, 499, 1],
		"none": [0, 500, 0],
		"no requests": [0, 0, 0],
	}

	point := object.union(fixtures.point(1), {"result": {"requests": {"failed": failed, "total": total}}})
	points := [object.remove(point, ["baseline"])]
	count(rule.findings) == want with input.results.points as points
}
