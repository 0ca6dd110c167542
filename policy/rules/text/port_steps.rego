# METADATA
# title: A change to the power model lists the steps of its port
# description: |
#   The dashboard holds a TypeScript port of power_model/. Finds a pull request that changes that
#   folder, other than its Markdown, and whose body lacks one of the four steps that update the port.
#   Dependabot and reverts are exempt.
# custom:
#   zh:
#     title: 修改功耗模型时须列出移植步骤
#     description: |
#       仪表盘含有 power_model/ 的 TypeScript 移植版。发现修改了该目录（Markdown 除外）、但正文缺少更新移植版的四个步骤之一的 PR。
#       Dependabot 和回退不受此限。
package klaud.rules.text.port_steps

import data.klaud.lib.text

findings contains {"text": "text.port-steps", "values": {"steps": missing}, "file": min(paths)} if {
	text.applies

	paths := {file.path | some file in input.files; startswith(file.path, data.settings.text.port.folder); not endswith(file.path, ".md")}
	count(paths) > 0

	visible := regex.replace(input.pull.body, `(?s)<!--.*?(-->|$)`, "")
	missing := [object.filter(step, ["en", "zh"]) | some step in data.settings.text.port.steps; not regex.match(step.pattern, visible)]
	missing != []
}
