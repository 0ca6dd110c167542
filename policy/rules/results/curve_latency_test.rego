package klaud.rules.results.curve_latency_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.curve_latency as rule

test_bounds[name] if {
	some name, [metric, values, want] in {
		"TPOT exactly 10% up": ["mean_tpot_ms", [4.95, 4.95, 4.95], ["error"]],
		"TPOT just under": ["mean_tpot_ms", [4.949, 4.949, 4.949], []],
		"TPOT on two points": ["mean_tpot_ms", [4.95, 4.95], ["warning"]],
		"TPOT on one point of three": ["mean_tpot_ms", [4.5, 4.5, 9], []],
		"mean TTFT is no axis": ["mean_ttft_ms", [2000, 2000, 2000], []],
		"TTFT axis": ["ttft_ms", [2090, 2090, 2090], ["error"]],
		"TTFT axis just under": ["ttft_ms", [2089, 2089, 2089], []],
		"E2EL axis": ["e2el_ms", [15620, 15620, 15620], ["error"]],
		"interactivity 10% down": ["intvty", [126, 126, 126], ["error"]],
		"interactivity just under": ["intvty", [126.1, 126.1, 126.1], []],
		"interactivity up": ["intvty", [200, 200, 200], []],
		"end-to-end interactivity": ["e2e_norm_intvty", [54.9, 54.9, 54.9], ["error"]],
	}

	points := fixtures.curve(metric, values)
	fixtures.caps(rule.findings) == want with input.results.points as points
}

test_only_points_with_the_axis_count if {
	points := json.patch(fixtures.curve("ttft_ms", [4000, 4000, 4000]), [{
		"op": "remove",
		"path": "/0/baseline/metrics/ttft_ms",
	}])

	fixtures.caps(rule.findings) == ["warning"] with input.results.points as points
}
