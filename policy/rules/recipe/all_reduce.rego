# METADATA
# title: A new model does not quantize its all-reduce
# description: |
#   Under inferencex-e2e/, finds a YAML recipe or a row's additional-settings that set a QUICK_REDUCE_QUANTIZATION
#   variable to anything but 0 or NONE, and a recipe for SGLang on ROCm for which neither sets it. The models in
#   recipe_rules.all_reduce.exempt_models are older than the rule.
# custom:
#   zh:
#     title: 新模型不得量化 all-reduce
#     description: 在 inferencex-e2e/ 下，查找未关闭量化 all-reduce 的新模型配方或 additional-settings。
package klaud.rules.recipe.all_reduce

import data.klaud.lib.change
import data.klaud.lib.row_settings
import data.klaud.lib.runs

findings contains finding if {
	change.newer_layout
	some finding in runs.findings(_faults)
}

findings contains finding if {
	change.newer_layout
	some setting in row_settings.added("=")
	_is_judged(input.configs[setting.key].head.value)
	variable := _assigned(setting.text)
	_quantizes(variable)

	finding := {
		"text": "recipe.all-reduce", "values": object.union(variable, {"key": setting.key}),
		"file": setting.file, "path": setting.path, "configs": [setting.key],
	}
}

_faults contains {"run": run, "text": "recipe.all-reduce", "values": object.remove(variable, ["path"]), "at": variable} if {
	some run in _judged
	some server in run.servers
	some variable in _variables(run, server)
	_quantizes(variable)
}

_faults contains {"run": run, "text": "recipe.all-reduce-unset", "values": {}, "at": {"path": ["roles", server.role]}} if {
	some run in _judged
	regex.match(`^(cluster:)?mi\d`, run.config.runner)
	some server in run.servers
	contains(sprintf("%v", [server.engine]), "sglang")
	_variables(run, server) == []

	# The settings of all roles go into one environment.
	[_assigned(text) | some role in run.row; some text in role["additional-settings"]] == []
}

_judged := [run | some run in runs.changed; _is_judged(run.config)]

_is_judged(config) if not config["model-prefix"] in data.settings.recipe_rules.all_reduce.exempt_models

_quantizes(variable) if not upper(sprintf("%v", [variable.value])) in {"0", "NONE"}

_assigned(setting) := {"name": parts[1], "value": parts[2]} if {
	parts := regex.find_all_string_submatch_n(`^\s*(\w+)=["']?([^\s"']*)`, setting, 1)[0]
	regex.match(data.settings.recipe_rules.all_reduce.variables, parts[1])
}

_variables(run, server) := [{"name": name, "value": value, "path": array.concat(path, [name])} |
	some path in [["environment"], ["roles", server.role, "env"]]
	some name, value in object.get(run.variant.value, path, {})
	is_string(name)
	regex.match(data.settings.recipe_rules.all_reduce.variables, name)
]
