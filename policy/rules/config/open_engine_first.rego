# METADATA
# title: vLLM or SGLang comes before another engine
# description: |
#   Finds a new config on another engine when no config runs that model prefix on that GPU with vLLM
#   or SGLang, alone or under a router such as Dynamo. New hardware is exempt.
# custom:
#   zh:
#     title: 先提交 vLLM 或 SGLang，再提交其他引擎
#     description: 发现使用其他引擎的新配置，而该 GPU 上还没有配置用 vLLM 或 SGLang（单独运行或在 Dynamo 等路由之下）运行该模型前缀。新硬件不受此限。
package klaud.rules.config.open_engine_first

import data.klaud.lib.hardware

findings contains finding if {
	some key, config in input.configs
	not config.base
	value := config.head.value
	not _is_open(value)
	not _target(value) in _covered
	hardware.gpu(value.runner) in data.settings.configs.established_gpus

	finding := {
		"text": "config.open-engine-first",
		"values": {"key": key, "framework": value.framework, "model": value["model-prefix"], "gpu": hardware.gpu(value.runner)},
		"file": config.file, "path": [key, "framework"], "configs": [key],
	}
}

_covered contains _target(config.value) if {
	some config in input.related_configs
	_is_open(config.value)
}

# A config that is only renamed or split brings no new engine.
_covered contains _target(config.base.value) if {
	some config in input.configs
	not config.head
}

_target(value) := [value["model-prefix"], hardware.gpu(value.runner)]

_is_open(value) if {
	some part in split(value.framework, "-")
	part in data.settings.configs.open_engines
}
