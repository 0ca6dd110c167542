package klaud.rules.recipe.chat_template_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.chat_template as rule

test_scripts[name] if {
	some name, case in {
		"passed": [{"spec-decoding": "mtp"}, ["run_benchmark_serving --use-chat-template"], []],
		"DeepSeek V4": [{"spec-decoding": "mtp"}, ["run_benchmark_serving --dsv4"], []],
		"missing": [{"spec-decoding": "mtp"}, ["run_benchmark_serving"], ["recipe.chat-template"]],
		"a lost backslash": [{"spec-decoding": "mtp"}, ["run_benchmark_serving", "--use-chat-template"], ["recipe.chat-template"]],
		"no speculation": [{}, ["run_benchmark_serving"], []],
		"only the script speculates": [{}, ["serve --speculative-algorithm EAGLE", "run_benchmark_serving"], ["recipe.chat-template"]],
		"no client": [{"spec-decoding": "mtp"}, ["submit"], []],
		"an array": [{"spec-decoding": "mtp"}, [["A", "--a --use-chat-template"], "run_benchmark_serving ${A[@]}"], []],
		"an unused variable": [
			{"spec-decoding": "mtp"},
			[["A", "--use-chat-template"], "run_benchmark_serving $AB"],
			["recipe.chat-template"],
		],
		"only printed": [
			{"spec-decoding": "mtp"},
			["echo --use-chat-template", "run_benchmark_serving"],
			["recipe.chat-template"],
		],
	}

	got := rule.findings with input as given.created(given.script(case[0], case[1]))
	given.texts(got) == case[2]
}

test_yaml[name] if {
	some name, case in {
		"default": [{"spec-decoding": "mtp"}, {}, []],
		"off": [
			{"spec-decoding": "mtp"},
			{"benchmark": {"use_chat_template": false}},
			["recipe.chat-template-off"],
		],
		"off without speculation": [{}, {"benchmark": {"use_chat_template": false}}, []],
	}

	got := rule.findings with input as given.created(given.side(case[0], {"": case[1]}))
	given.texts(got) == case[2]
}
