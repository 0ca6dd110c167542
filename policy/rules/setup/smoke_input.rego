# METADATA
# title: The smoke workflow takes the inputs that the bot sends
# description: |
#   GitHub refuses a dispatch with an input that the workflow does not declare, or without one that it requires.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 冒烟测试工作流接受机器人发送的输入
#     description: 如果派发时带有工作流未声明的输入，或缺少其必需的输入，GitHub 会拒绝。
package klaud.rules.setup.smoke_input

import data.klaud.setup

findings contains {"text": "setup.no-dispatch", "file": setup.found.smoke, "path": ["on"]} if {
	input.workflows[setup.found.smoke]
	not setup.declared_inputs
}

findings contains {"text": _text(name), "values": values, "file": setup.found.smoke, "path": _path} if {
	some name in setup.undeclared_inputs
	values := {"input": name, "value": setup.smoke_inputs[name]}
}

findings contains {"text": "setup.required-input", "values": {"input": name}, "file": setup.found.smoke, "path": path} if {
	some name, declared in setup.declared_inputs
	declared.required == true
	not "default" in object.keys(declared)
	not setup.smoke_inputs[name]

	path := array.concat(_path, [name])
}

_path := ["on", "workflow_dispatch", "inputs"]

_text(name) := "setup.essential-input" if {
	setup.is_essential(setup.smoke_inputs[name])
} else := "setup.unknown-input"
