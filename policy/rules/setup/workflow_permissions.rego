# METADATA
# title: A job has the permissions that its command needs
# description: |
#   Compares a job's `permissions:` with the setting `setup.permissions`, if the job uses the workflow's own token.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 作业拥有其命令所需的权限
#     description: 如果作业使用工作流自己的令牌，则将其 `permissions:` 与设置 `setup.permissions` 进行比较。
package klaud.rules.setup.workflow_permissions

import data.klaud.setup

findings contains {"text": "setup.job-permission", "values": values, "file": step.file, "path": ["jobs", step.job, "permissions"]} if {
	some step in setup.own_steps
	workflow := input.workflows[step.file].value
	job := workflow.jobs[step.job]
	_uses_own_token([workflow, job, job.steps[step.index]])

	# Without either, the repository's default applies, which the tree does not show.
	granted := [holder.permissions | some holder in [job, workflow]][0]

	some scope, level in data.settings.setup.permissions[step.command]
	not _grants(granted, scope, level)

	values := {"job": step.job, "scope": scope, "level": level}
}

_uses_own_token(holders) if {
	some holder in holders
	some name in ["GITHUB_TOKEN", "GH_TOKEN"]
	is_string(holder.env[name])
	regex.match(`github\.token|secrets\.GITHUB_TOKEN`, holder.env[name])
}

_grants(granted, scope, level) if granted[scope] in {level, "write"}

_grants(granted, _, level) if granted in {concat("-", [level, "all"]), "write-all"}
