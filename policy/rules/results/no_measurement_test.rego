package klaud.rules.results.no_measurement_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.no_measurement as rule

test_points[name] if {
	some name, [change, want] in {
		"healthy": [{}, []],
		"failed": [{"result": {"failed": true}}, ["error"]],
		"zero": [{"result": {"metrics": {"output_tps": 0}}}, ["error"]],
		"nothing to fall from": [{"result": {"failed": true}, "baseline": {"failed": true}}, ["warning"]],
		"left to request-errors": [{"result": {"failed": true, "requests": {"failed": 9, "total": 10}}}, []],
	}

	points := [object.union(fixtures.point(1), change)]
	fixtures.caps(rule.findings) == want with input.results.points as points
}

test_absent_throughput if {
	points := [json.remove(fixtures.point(1), ["result/metrics/output_tps"])]
	fixtures.caps(rule.findings) == ["error"] with input.results.points as points
}

test_evals[name] if {
	some name, [baseline, result, want] in {
		"scored": [{"score": 0.9}, {"score": 0}, []],
		"no score": [{"score": 0.9}, {}, ["error"]],
		"never had one": [{}, {}, ["warning"]],
	}

	evals := [fixtures.pair(baseline, result)]
	fixtures.caps(rule.findings) == want with input.results.evals as evals
}
