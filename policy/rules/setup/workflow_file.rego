# METADATA
# title: The workflows that the settings name exist
# description: |
#   Finds a sweep or smoke workflow whose file is gone or was renamed. It only warns in a repository that does not
#   seem to have had one.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 设置中提到的工作流都存在
#     description: 发现 sweep 或冒烟测试工作流的文件已被删除或改名。如果仓库看起来从未有过该工作流，则只给出警告。
package klaud.rules.setup.workflow_file

import data.klaud.setup

findings contains object.union(_advice(purpose), {"values": workflow}) if some purpose, workflow in setup.absent

_advice(purpose) := {"text": "setup.workflow-moved", "values": {"other": trim_prefix(setup.found[purpose], setup.folder)}} if {
	setup.found[purpose]
} else := {"text": "setup.workflow-absent"} if {
	_awaits_missing_workflow
} else := {"text": "setup.workflow-absent", "at_most": "warning"}

_awaits_missing_workflow if {
	some step in setup.own_steps
	some filter in setup.filters[step.file]
	not setup.selects_any(filter)
}
