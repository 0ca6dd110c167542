package klaud.results_test

import data.klaud.results
import data.klaud.results.fixtures_test as fixtures

test_median[name] if {
	some name, [values, want] in {
		"one": [[3], 3],
		"odd": [[9, -1, 2], 2],
		"even": [[10, 1, 4, 5], 4.5],
	}

	results.median(values) == want
}

test_no_median_of_nothing if not results.median([])

test_worse[metric] if {
	some metric, [value, want] in {
		"output_tps": [13.3, 5],
		"mean_tpot_ms": [4.95, 10],
		"intvty": [154, -10],
		"ttft_ms": [950, -50],
	}

	results.worse(fixtures.curve(metric, [value])[0], metric) == want
}

test_nothing_is_worse_than_a_zero_baseline if {
	not results.worse(object.union(fixtures.point(1), {"baseline": {"metrics": {"ttft_ms": 0}}}), "ttft_ms")
}

test_compared[name] if {
	some name, [change, want] in {
		"healthy": [{}, 1],
		"same dataset": [{"baseline": {"dataset": "a"}, "result": {"dataset": "a"}}, 1],
		"one dataset unknown": [{"result": {"dataset": "a"}}, 1],
		"other dataset": [{"baseline": {"dataset": "a"}, "result": {"dataset": "b"}}, 0],
		"failed baseline": [{"baseline": {"failed": true}}, 0],
		"zero baseline": [{"baseline": {"metrics": {"output_tps": 0}}}, 0],
		"failed result": [{"result": {"failed": true}}, 0],
	}

	points := [object.union(fixtures.point(1), change)]
	count(results.compared) == want with input.results.points as points
}
