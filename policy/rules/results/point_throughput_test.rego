package klaud.rules.results.point_throughput_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.point_throughput as rule

test_bounds[name] if {
	some name, [value, want] in {
		"just under 10%": [12.601, []],
		"exactly 10%": [12.6, ["warning"]],
		"just under 30%": [9.801, ["warning"]],
		"exactly 30%": [9.8, ["error"]],
		"faster": [28, []],
	}

	points := fixtures.curve("output_tps", [value])
	fixtures.caps(rule.findings) == want with input.results.points as points
}

test_an_error_bound_below_the_warning_bound_holds if {
	points := fixtures.curve("output_tps", [13])

	fixtures.caps(rule.findings) == ["error"] with input.results.points as points
		with data.settings.results.point.throughput_percent as 5
}

test_one_finding_for_each_severity_of_a_curve if {
	points := fixtures.curve("output_tps", [12, 7, 14, 11.9])
	found := rule.findings with input.results.points as points

	{f.at_most: f.values.points | some f in found} == {"warning": "c1 (14.29%), c4 (15%)", "error": "c2 (50%)"}
}
