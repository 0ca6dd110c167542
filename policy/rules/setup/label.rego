# METADATA
# title: The labels in the settings exist and do their job
# description: |
#   Finds a sweep label that the sweep workflow does not name, and with a token, a label that the repository lacks.
#   Only the bot's own sweep label is an error, because its sweeps would never start.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 设置中的标签存在且起作用
#     description: 发现 sweep 工作流没有提到的 sweep 标签；有令牌时，还会发现仓库中不存在的标签。只有机器人自己的 sweep 标签算作错误，因为它的 sweep 将永远不会启动。
package klaud.rules.setup.label

import data.klaud.setup

findings contains {"text": "setup.bot-label", "values": values, "file": setup.found.sweep} if {
	not _labels.sweep in setup.words_of(setup.found.sweep)

	values := {"label": _labels.sweep, "other": setup.named_labels[0]}
}

findings contains {"text": "setup.idle-label", "values": {"label": label}, "file": setup.found.sweep, "at_most": "warning"} if {
	count(setup.named_labels) > 0

	some label in data.settings.labels.primary
	label != _labels.sweep
	not label in setup.named_labels
}

findings contains {"text": "setup.adopt-label", "values": {"label": _labels.adopt}, "file": file, "at_most": "warning"} if {
	some file in setup.installed.reconcile
	contains(input.workflows[file].text, "labels.*.name")
	not contains(input.workflows[file].text, _labels.adopt)
}

findings contains {"text": "setup.no-label", "values": values, "at_most": "warning"} if {
	names := input.github.labels
	present := {lower(name) | some name in names}

	some label in _needed
	label != ""
	not lower(label) in present

	values := {"label": label, "repository": input.github.repository}
}

_labels := data.settings.lifecycle.labels

_needed contains label if some label in setup.sweep_labels

_needed contains label if some label in object.filter(_labels, ["sweep", "adopt", "abort", "handoff"])

_needed contains label if some label in _labels.status
