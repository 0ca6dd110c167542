package klaud.rules.recipe.stream_interval_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.stream_interval as rule

test_findings[name] if {
	some name, case in {
		"at the limit": [{"kv-offloading": "none"}, "vllm", {"stream-interval": 60}, []],
		"over": [{"kv-offloading": "none"}, "vllm", {"stream-interval": 61}, ["recipe.stream-interval"]],
		"TRT-LLM": [{"kv-offloading": "none"}, "trtllm", {"stream_interval": "100"}, ["recipe.stream-interval"]],
		"fixed length": [{}, "vllm", {"stream-interval": 100}, []],
	}

	got := rule.findings with input as given.created(given.side(case[0], {"": given.agg(case[1], case[2])}))
	given.texts(got) == case[3]
}

test_a_here_document if {
	document := {"here_document": {"line": 2, "text": "# stream_interval: 200\nstream_interval: 100\n"}}
	side := given.script({"kv-offloading": "none"}, ["cat"])
	command := object.union(side.recipes[0].shell.commands[0], document)

	got := rule.findings with input as given.created(json.patch(side, [{"op": "add", "path": "recipes/0/shell/commands/0", "value": command}]))
	[[finding.line, finding.values.found] | some finding in got] == [[3, 100]]
}

test_scripts[name] if {
	some name, case in {
		"flag": [["serve --stream-interval 100"], ["recipe.stream-interval"]],
		"array and variable": [[["N", "100"], ["ARGS", "--stream-interval $N"]], ["recipe.stream-interval"]],
		"low": [["serve --stream-interval=20"], []],
	}

	got := rule.findings with input as given.created(given.script({"kv-offloading": "none"}, case[0]))
	given.texts(got) == case[1]
}

test_a_recipe_for_evals_measures_no_latency if {
	side := given.side({"kv-offloading": "none"}, {"": given.agg("vllm", {"stream-interval": 100})})
	for_evals := json.patch(side, [{"op": "replace", "path": "recipes/0/rows/0/for_evals", "value": true}])
	count(rule.findings) == 0 with input as given.created(for_evals)
}
