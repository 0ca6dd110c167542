package klaud.rules.recipe.all_reduce_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.all_reduce as rule

test_findings[name] if {
	some name, case in {
		"integer": [{}, {"ROCM_QUICK_REDUCE_QUANTIZATION": "INT4"}, ["recipe.all-reduce"]],
		"none": [{"runner": "mi355x"}, {"ROCM_QUICK_REDUCE_QUANTIZATION": "NONE"}, []],
		"unset on ROCm": [{"runner": "cluster:mi355x-a"}, {}, ["recipe.all-reduce-unset"]],
		"unset elsewhere": [{}, {}, []],
		"a list": [{}, ["A=1"], []],
		"an old model": [{"model-prefix": "dsr1"}, {"ROCM_QUICK_REDUCE_QUANTIZATION": "INT4"}, []],
	}

	got := rule.findings with input as given.created(object.union(_side(case[1]), {"value": case[0]}))
	given.texts(got) == case[2]
}

test_a_rows_settings[name] if {
	some name, [fields, setting, want] in {
		"integer": [{}, "VLLM_ROCM_QUICK_REDUCE_QUANTIZATION=INT4", ["recipe.all-reduce"]],
		"none": [{}, "ROCM_QUICK_REDUCE_QUANTIZATION='NONE'", []],
		"another variable": [{}, "QUANTIZATION=INT4", []],
		"an old model": [{"model-prefix": "dsr1"}, "ROCM_QUICK_REDUCE_QUANTIZATION=INT4", []],
	}

	got := rule.findings with input as given.created(object.union(given.with_settings([[setting]]), {"value": fields}))
	given.texts(got) == want
}

test_a_row_may_turn_it_off_for_its_recipe if {
	every setting, want in {"ROCM_QUICK_REDUCE_QUANTIZATION=NONE": [], "A=1": ["recipe.all-reduce-unset"]} {
		row := {"worker": {"num-worker": 1, "tp": 8, "ep": 1, "dp-attn": false, "additional-settings": [setting]}}
		side := object.union(given.side(row, {"": given.agg("sglang", {})}), {"value": {"runner": "mi355x"}})
		given.texts(rule.findings) == want with input as given.created(side)
	}
}

_side(env) := given.side({}, {"": {"engine": "sglang", "roles": {"agg": {"env": env}}}})
