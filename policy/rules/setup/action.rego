# METADATA
# title: The workflows can get klaud-policy quickly
# description: |
#   Finds a vendored action that is not in the tree. Warns if no workflow on `push` uses the same action as the
#   check, because the check cannot write the cache itself.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 工作流能快速获取 klaud-policy
#     description: 发现工作流引用的仓库内 action 不存在。如果没有由 `push` 触发的工作流使用与检查相同的 action，则给出警告，因为检查自己不能写入缓存。
package klaud.rules.setup.action

import data.klaud.setup

findings contains _about(step, "setup.no-action") if {
	some step in setup.own_steps
	uses := setup.action_before(step).uses
	startswith(uses, "./")

	folder := trim_suffix(uses, "/")
	every name in ["action.yml", "action.yaml"] {
		not trim_prefix(concat("/", [folder, name]), "./") in input.files
	}
}

findings contains object.union(_about(step, "setup.cold-cache"), {"at_most": "warning"}) if {
	some step in setup.own_steps
	step.command == "check"
	not setup.action_before(step).uses in _used_on_push
}

_used_on_push contains step.uses if {
	some file, events in setup.triggers
	events.push

	some job in input.workflows[file].value.jobs
	some step in job.steps
}

_about(step, text) := {
	"text": text,
	"values": {"action": setup.action_before(step).uses},
	"file": step.file,
	"path": ["jobs", step.job, "steps", setup.action_before(step).index, "uses"],
}
