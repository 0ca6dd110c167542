package klaud.rules.results.eval_sign_off_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.eval_sign_off as rule

test_against_the_published_score[name] if {
	some name, [baseline, result, want] in {
		"over 2 binomial errors, under 2 pp": [{"score": 0.97}, {"score": 0.955, "samples": 1319}, 1],
		"under 2 binomial errors": [{"score": 0.97}, {"score": 0.956, "samples": 1319}, 0],
		"exactly 2 reported errors": [{"score": 0.97, "stderr": 0.003}, {"score": 0.96, "stderr": 0.004}, 0],
		"over 2 reported errors": [{"score": 0.97, "stderr": 0.003}, {"score": 0.9599, "stderr": 0.004}, 1],
		"a gain": [{"score": 0.5}, {"score": 0.97, "samples": 1319}, 0],
		"no sizes": [{"score": 0.97}, {"score": 0.5}, 0],
		"another metric": [{"score": 0.97, "metric": "accuracy"}, {"score": 0.5, "samples": 1319}, 0],
	}

	evals := [fixtures.pair(baseline, result)]
	count(rule.findings) == want with input.results.evals as evals
}

test_against_the_best_sibling if {
	evals := [
		_eval("best", "dsv4", 0.975),
		_eval("near", "dsv4", 0.968),
		_eval("low", "dsv4", 0.958),
		_eval("another model", "glm5", 0.93),
	]
	found := rule.findings with input.results.evals as evals

	[[f.text, f.values.eval, f.values.sibling] | some f in found] == [["results.sign-off-sibling", "low", "best"]]
}

_eval(label, model, score) := object.union(
	fixtures.pair({}, {"score": score, "samples": 1319}),
	{"label": label, "model": model},
)
