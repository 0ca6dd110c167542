package klaud.results_test

import data.klaud.results
import data.klaud.results.fixtures_test as fixtures

test_lengths[name] if {
	some name, [baseline, result, compared, short] in {
		"both full": [{"duration_seconds": 3600.4}, {"duration_seconds": 3410}, 1, false],
		"a fast run": [{"duration_seconds": 3600}, {"duration_seconds": 1230}, 0, true],
		"half an hour": [{"duration_seconds": 3600}, {"duration_seconds": 1800}, 0, true],
		"a fast baseline": [{"duration_seconds": 1200}, {"duration_seconds": 3600}, 0, false],
		"both fast": [{"duration_seconds": 1200}, {"duration_seconds": 1230}, 1, false],
		"fast against unknown": [{}, {"duration_seconds": 1230}, 0, true],
		"full against unknown": [{}, {"duration_seconds": 3600}, 1, false],
		"both unknown": [{}, {}, 1, false],
	}

	points := [object.union(fixtures.point(1), {"baseline": baseline, "result": result})]
	count(results.compared) == compared with input.results.points as points
	results.short_run == short with input.results.points as points
}

test_short_without_a_baseline if {
	point := object.union(fixtures.point(1), {"result": {"duration_seconds": 1200}})
	points := [object.remove(point, ["baseline"])]
	results.short_run with input.results.points as points
}
