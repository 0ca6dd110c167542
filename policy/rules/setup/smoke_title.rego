# METADATA
# title: The bot can find its smoke runs
# description: |
#   GitHub does not show the inputs of a run, so the bot finds its own by a key in the title. The smoke workflow's
#   `run-name:` must show the input that holds that key.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 机器人能找到自己的冒烟测试
#     description: GitHub 不显示运行的输入，因此机器人通过标题中的键找到自己的运行。冒烟测试工作流的 `run-name:` 必须显示含有该键的输入。
package klaud.rules.setup.smoke_title

import data.klaud.setup

findings contains {"text": "setup.run-name", "values": {"input": min(_keys)}, "file": setup.found.smoke, "path": ["run-name"]} if {
	setup.declared_inputs

	title := json.marshal(object.get(input.workflows[setup.found.smoke].value, "run-name", ""))
	count(_keys & {word | some word in regex.find_n(`[\w-]+`, title, -1)}) == 0
}

_keys contains name if {
	some name, value in setup.smoke_inputs
	contains(value, "{run_key}")
	name in object.keys(setup.declared_inputs)
}
