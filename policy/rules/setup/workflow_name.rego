# METADATA
# title: The end of a run starts klaud-policy
# description: |
#   GitHub connects workflows by their `name:`. After a sweep or smoke workflow is renamed, nothing reacts to its
#   runs, and statuses stay pending.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 运行结束时会启动 klaud-policy
#     description: GitHub 通过 `name:` 关联工作流。sweep 或冒烟测试工作流改名后，它的运行不会再触发任何处理，状态会一直处于等待中。
package klaud.rules.setup.workflow_name

import data.klaud.setup

findings contains {"text": "setup.not-awaited", "values": values, "file": file, "path": _path} if {
	some command, others in setup.awaited
	file := min(setup.installed[command])

	some other in others
	not _is_awaited(command, other)

	values := {"name": setup.name_of(other), "other": other, "filter": sprintf("%q", [setup.filter_for(other)])}
}

findings contains {"text": "setup.unknown-name", "values": {"name": filter}, "file": file, "path": _path, "at_most": "warning"} if {
	some file in {step.file | some step in setup.own_steps}
	some filter in setup.filters[file]
	not setup.selects_any(filter)
}

_path := ["on", "workflow_run", "workflows"]

_is_awaited(command, other) if {
	some file in setup.installed[command]
	"completed" in setup.as_list(object.get(setup.triggers[file].workflow_run, "types", "completed"))

	some filter in setup.filters[file]
	setup.selects(filter, other)
}
