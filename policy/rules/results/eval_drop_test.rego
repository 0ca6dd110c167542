package klaud.rules.results.eval_drop_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.eval_drop as rule

test_bounds[name] if {
	some name, [baseline, result, want] in {
		"exactly 2 pp": [{"score": 0.97, "samples": 9000}, {"score": 0.95, "samples": 9000}, 1],
		"just under 2 pp": [{"score": 0.97, "samples": 9000}, {"score": 0.9501, "samples": 9000}, 0],
		"just over 3 errors": [{"score": 0.97, "samples": 1319}, {"score": 0.946, "samples": 1319}, 1],
		"just under 3 errors": [{"score": 0.97, "samples": 1319}, {"score": 0.947, "samples": 1319}, 0],
		"exactly 3 reported errors": [
			{"score": 0.97, "samples": 100, "stderr": 0.006},
			{"score": 0.94, "samples": 100, "stderr": 0.008},
			1,
		],
		"under 3 reported errors": [
			{"score": 0.97, "samples": 9000, "stderr": 0.006},
			{"score": 0.9401, "samples": 9000, "stderr": 0.008},
			0,
		],
		"100 samples": [{"score": 0.99, "samples": 100}, {"score": 0.5, "samples": 100}, 1],
		"99 samples": [{"score": 0.99, "samples": 100}, {"score": 0.5, "samples": 99}, 0],
		"two answers of 102": [{"score": 1, "samples": 102}, {"score": 0.9804, "samples": 102}, 0],
		"one size unknown": [{"score": 0.97}, {"score": 0.9, "samples": 1319}, 1],
		"both sizes unknown": [{"score": 0.97}, {"score": 0.5}, 0],
		"another metric": [{"score": 0.97, "metric": "accuracy"}, {"score": 0.5, "samples": 1319}, 0],
		"a gain": [{"score": 0.5, "samples": 1319}, {"score": 0.97, "samples": 1319}, 0],
	}

	evals := [fixtures.pair(baseline, result)]
	count(rule.findings) == want with input.results.evals as evals
}
