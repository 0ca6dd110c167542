package klaud.lib.points_test

import data.klaud.lib.points

test_concurrencies[name] if {
	some name, case in {
		"a range is clamped to its end": [{"conc-start": 4, "conc-end": 48}, [4, 8, 16, 32, 48]],
		"a range that lands on its end": [{"conc-start": 4, "conc-end": 16}, [4, 8, 16]],
		"a range of one": [{"conc-start": 4, "conc-end": 4}, [4]],
		"a list keeps its order": [{"conc-list": [8, 2]}, [8, 2]],
	}

	points.concurrencies(case[0]) == case[1]
}

test_the_widest_range_is_short if count(points.concurrencies({"conc-start": 1, "conc-end": 9223372036854775807})) == 64

test_host_memory_matters_only_with_offloading[offloading] if {
	some offloading, same in {"none": true, "dram": false}
	row := {"tp": 8, "kv-offloading": offloading, "conc-list": [1]}
	sets := {points.of({"scenarios": {"agentic-coding": [{"dram-utilization": share, "search-space": [row]}]}}) | some share in [0.5, 0.8]}

	count(sets) == 1 == same
}
