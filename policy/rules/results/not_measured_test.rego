package klaud.rules.results.not_measured_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.not_measured as rule

test_points[name] if {
	some name, [change, want] in {
		"expected": [{"curve": "tp4"}, ["results.not-measured"]],
		"on a measured curve": [{"configs": []}, ["results.not-measured"]],
		"of another curve": [{"curve": "tp4", "configs": []}, ["results.unused-baseline"]],
	}

	points := [fixtures.point(1), object.remove(object.union(fixtures.point(2), change), ["result"])]
	fixtures.texts(rule.findings) == want with input.results.points as points
}

test_evals[name] if {
	some name, [configs, want] in {
		"expected": [["dsv4-vllm"], ["results.eval-not-run"]],
		"only published": [[], ["results.unused-baseline"]],
	}

	evals := [object.remove(object.union(fixtures.pair({}, {}), {"configs": configs}), ["result"])]
	fixtures.texts(rule.findings) == want with input.results.evals as evals
}

test_all_measured if {
	measured := {"points": [fixtures.point(1)], "evals": [fixtures.pair({}, {})]}
	count(rule.findings) == 0 with input.results as measured
}
