package klaud.rules.results.point_latency_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.point_latency as rule

test_bounds[name] if {
	some name, [metric, value, want] in {
		"TPOT exactly 15% up": ["mean_tpot_ms", 5.175, ["TPOT"]],
		"TPOT just under": ["mean_tpot_ms", 5.174, []],
		"TTFT exactly 30% up": ["mean_ttft_ms", 1066, ["TTFT"]],
		"TTFT just under": ["mean_ttft_ms", 1065.9, []],
		"TTFT down": ["mean_ttft_ms", 100, []],
	}

	points := fixtures.curve(metric, [value])
	found := rule.findings with input.results.points as points

	[finding.values.metric | some finding in found] == want
}
