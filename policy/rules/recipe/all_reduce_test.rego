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

_side(env) := given.side({}, {"": {"engine": "sglang", "roles": {"agg": {"env": env}}}})
