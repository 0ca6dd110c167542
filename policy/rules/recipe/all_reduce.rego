# METADATA
# title: A new model does not quantize its all-reduce
# description: |
#   Under inferencex-e2e/, finds a YAML recipe that sets a QUICK_REDUCE_QUANTIZATION variable to anything but
#   0 or NONE, and one for SGLang on ROCm that does not set it. The models in
#   recipe_rules.all_reduce.exempt_models are older than the rule.
# custom:
#   zh:
#     title: 新模型不得量化 all-reduce
#     description: 在 inferencex-e2e/ 下，查找未关闭量化 all-reduce 的新模型配方。
package klaud.rules.recipe.all_reduce

import data.klaud.lib.change
import data.klaud.lib.runs

findings contains finding if {
	change.newer_layout
	some finding in runs.findings(_faults)
}

_faults contains {"run": run, "text": "recipe.all-reduce", "values": object.remove(variable, ["path"]), "at": variable} if {
	some run in _judged
	some server in run.servers
	some variable in _variables(run, server)
	not upper(sprintf("%v", [variable.value])) in {"0", "NONE"}
}

_faults contains {"run": run, "text": "recipe.all-reduce-unset", "values": {}, "at": {"path": ["roles", server.role]}} if {
	some run in _judged
	regex.match(`^(cluster:)?mi\d`, run.config.runner)
	some server in run.servers
	contains(sprintf("%v", [server.engine]), "sglang")
	_variables(run, server) == []
}

_judged := [run | some run in runs.changed; not run.config["model-prefix"] in data.settings.recipe_rules.all_reduce.exempt_models]

_variables(run, server) := [{"name": name, "value": value, "path": array.concat(path, [name])} |
	some path in [["environment"], ["roles", server.role, "env"]]
	some name, value in object.get(run.variant.value, path, {})
	is_string(name)
	regex.match(data.settings.recipe_rules.all_reduce.variables, name)
]
