package klaud.lifecycle.overrides_test

import data.klaud.lifecycle.facts
import data.klaud.lifecycle.fixtures_test as f

retries(limit) := {"retries": {"per_head": limit}}

test_the_closest_pattern_wins[name] if {
	some name, case in {
		"a GPU type": [3, {"keys": ["a"], "runners": ["cluster:b200-nv"]}],
		"a type that only ends alike": [2, {"keys": ["a-b200-b"], "runners": ["gb200"]}],
		"a longer pattern": [4, {"keys": ["a"], "runners": ["cluster:b200-dgxc"]}],
		"a config": [1, {"keys": ["a", "dsr1-fp8"], "runners": ["cluster:b200-dgxc"]}],
		"the key stands in for unknown runners": [3, {"keys": ["glm5-fp8-b200-vllm"]}],
	}

	[want, candidate] := case
	found := facts.settings.retries with input.candidate as candidate
		with data.settings.lifecycle.clusters as {"b200": retries(3), "cluster:b200-dgxc": retries(4)}
		with data.settings.lifecycle.configs as {"dsr1-*": retries(1)}

	found == object.union(data.settings.lifecycle.retries, {"per_head": want})
}

test_the_rule_the_text_and_the_budget_agree if {
	third := f.after(f.failed(["infra"]), "retry", ["infra", "infra"])
	answer := data.klaud.lifecycle.answer with input as third with data.settings.lifecycle.configs as {"demo": retries(3)}

	answer.proposals[0].action == "retry"
	answer.proposals[0].values.limit == 3
	answer.budget.max_retries == 3
}
