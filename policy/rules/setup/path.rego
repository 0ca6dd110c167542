# METADATA
# title: The files that the settings name exist
# description: |
#   Finds that the master files, runners.yaml or the changelog are not where the settings say, or that the overlay
#   names a path which the tree lacks.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 设置中提到的文件都存在
#     description: 发现主配置文件、runners.yaml 或变更日志不在设置所说的位置，或覆盖层提到了仓库中不存在的路径。
package klaud.rules.setup.path

import data.klaud.setup

findings contains {"text": "setup.masters-moved", "values": {"files": setup.stray_masters}}

findings contains {"text": "setup.no-masters", "values": {"files": data.settings.repository.masters}} if {
	not input.project
	not setup.stray_masters
}

findings contains {"text": _text(setting), "values": values} if {
	input.project

	some setting, file in setup.absent_files
	values := {"setting": setting, "file": file, "other": object.get(setup.moved_files, setting, "")}
}

findings contains object.filter(problem, ["file", "line", "column", "message", "help"]) if some problem in input.missing

_text(setting) := "setup.file-moved" if {
	setup.moved_files[setting]
} else := "setup.no-file"
