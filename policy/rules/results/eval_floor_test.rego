package klaud.rules.results.eval_floor_test

import data.klaud.results.fixtures_test as fixtures
import data.klaud.rules.results.eval_floor as rule

test_lookup[name] if {
	some name, [repository, lowest] in {
		"the model's": [{"floors": {"default": {"gsm8k": 0.5}, "models": {"dsv4": {"gsm8k": 0.91}}}}, 0.91],
		"the default": [{"floors": {"default": {"gsm8k": 0.5}, "models": {"glm5": {"gsm8k": 0.94}}}}, 0.5],
		"unlisted": [{"floors": {}}, 0.85],
		"no file": [{}, 0.9],
	}

	at := object.union(repository, {"evals": [fixtures.pair({}, {"score": lowest})]})
	count(rule.findings) == 0 with input.results as at

	below := object.union(repository, {"evals": [fixtures.pair({}, {"score": lowest - 0.0001})]})
	count(rule.findings) == 1 with input.results as below
}

test_a_floor_of_zero_is_a_floor if {
	evals := [fixtures.pair({}, {"score": 0})]
	count(rule.findings) == 0 with input.results as {"evals": evals, "floors": {"default": {"gsm8k": 0}}}
}

test_without_a_file_other_tasks_have_no_floor if {
	evals := [object.union(fixtures.pair({}, {"score": 0.3}), {"task": "gpqa"})]
	count(rule.findings) == 0 with input.results.evals as evals
}
