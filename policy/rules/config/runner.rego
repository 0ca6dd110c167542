# METADATA
# title: A config's runner is in runners.yaml
# description: |
#   Finds a new or changed runner that is neither a label nor a machine of runners.yaml. A job that
#   asks for a label which no machine has waits in the queue until GitHub cancels it.
# custom:
#   zh:
#     title: 配置的运行器在 runners.yaml 中
#     description: 发现新增或修改的运行器既不是 runners.yaml 中的标签，也不是其中的机器。如果作业所要求的标签不属于任何机器，它会一直排队，直到被 GitHub 取消。
package klaud.rules.config.runner

import data.klaud.lib.hardware

findings contains finding if {
	some key, config in input.configs
	name := config.head.value.runner
	name != object.get(config, ["base", "value", "runner"], null)

	finding := object.union(_fault(name), {"file": config.file, "path": [key, "runner"], "configs": [key]})
}

_fault(name) := {"text": "config.runner-unjudged", "values": {"runner": name, "file": input.runners.file}, "at_most": "notice"} if {
	not input.runners.value.labels
} else := {"text": "config.runner", "values": {"runner": name, "file": input.runners.file, "labels": _choices(name)}} if {
	not name in {known | some label, machines in input.runners.value.labels; some known in array.flatten([label, machines])}
}

# The labels of the same GPU, or else all of them.
_choices(name) := alike if {
	alike := {label | some label, _ in input.runners.value.labels; hardware.gpu(label) == hardware.gpu(name)}
	count(alike) > 0
} else := {hardware.gpu(label) | some label, _ in input.runners.value.labels} & object.keys(input.runners.value.labels)
