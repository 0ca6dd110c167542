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
