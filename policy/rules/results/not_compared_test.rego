package klaud.rules.results.not_compared_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.not_compared as rule

test_one_finding_for_a_curve if {
	points := array.concat([fixtures.point(1)], [object.remove(fixtures.point(c), ["baseline"]) | some c in [16, 4]])
	found := rule.findings with input.results.points as points

	[[f.text, f.values.points, f.configs] | some f in found] == [["results.no-baseline", "c4, c16", ["dsv4-vllm"]]]
}

test_points[name] if {
	some name, [change, want] in {
		"compared": [{}, []],
		"zero baseline": [{"baseline": {"metrics": {"output_tps": 0}}}, ["results.no-baseline"]],
		"other length": [{"result": {"duration_seconds": 1200}}, ["results.other-length"]],
		"other dataset": [{"baseline": {"dataset": "a"}, "result": {"dataset": "b"}}, ["results.other-dataset"]],
	}

	points := [object.union(fixtures.point(1), change)]
	fixtures.texts(rule.findings) == want with input.results.points as points
}

test_evals[name] if {
	some name, [baseline, want] in {
		"compared": [{"score": 0.9}, 0],
		"no score": [{}, 1],
		"another metric": [{"score": 0.9, "metric": "accuracy"}, 1],
	}

	evals := [fixtures.pair(baseline, {"score": 0.9})]
	count(rule.findings) == want with input.results.evals as evals
}
