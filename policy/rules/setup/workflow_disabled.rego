# METADATA
# title: The workflows are enabled
# description: |
#   Finds a workflow that klaud-policy needs and that is disabled on GitHub. GitHub disables a public repository's
#   scheduled workflows after 60 days without activity.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 工作流已启用
#     description: 发现 klaud-policy 需要的工作流在 GitHub 上被停用。公开仓库 60 天没有活动后，GitHub 会停用其定时工作流。
package klaud.rules.setup.workflow_disabled

import data.klaud.setup

findings contains {"text": "setup.disabled", "values": {"state": state, "name": trim_prefix(file, setup.folder)}, "file": file} if {
	some file in ({step.file | some step in setup.own_steps} | {file | some file in setup.found})
	state := input.github.workflow_states[file]
	state != "active"
}
