package klaud.rules.results.curve_throughput_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.curve_throughput as rule

test_bounds[name] if {
	some name, [values, want] in {
		"exactly 5% on three points": [[13.3, 13.3, 13.3], ["error"]],
		"just under 5%": [[13.301, 13.301, 13.301], []],
		"two points": [[13.3, 13.3], ["warning"]],
		"one point": [[13.3], ["warning"]],
		"one outlier": [[14, 14, 10], []],
		"most of the curve": [[20, 13, 13], ["error"]],
		"the middle two average 5%": [[14, 13.44, 13.16, 12], ["error"]],
		"the middle two average less": [[14, 13.45, 13.16, 12], []],
		"faster": [[28, 28, 28], []],
	}

	points := fixtures.curve("output_tps", values)
	fixtures.caps(rule.findings) == want with input.results.points as points
}

test_a_healthy_curve_does_not_hide_another if {
	slow := [object.union(p, {"curve": "tp4", "configs": ["small"]}) | some p in fixtures.curve("output_tps", [7, 7, 7])]
	points := array.concat(fixtures.curve("output_tps", [14, 14, 14, 14, 14]), slow)
	found := rule.findings with input.results.points as points

	[[f.values.curve, f.values.percent, f.configs] | some f in found] == [["tp4", 50, ["small"]]]
}

test_bounds_are_settings if {
	points := fixtures.curve("output_tps", [13.7, 13.7])

	fixtures.caps(rule.findings) == ["error"] with input.results.points as points
		with data.settings.results.curve as {"min_points": 2, "throughput_percent": 2}
}
