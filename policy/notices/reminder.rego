# METADATA
# title: Remind a contributor of the review process
# description: |
#   Comments once on an open pull request that changes a master config, the changelog or a benchmark.
#   It uses the marker of InferenceX's own reminder, so only one of the two is posted.
# custom:
#   zh:
#     title: 向贡献者说明审阅流程
#     description: 对修改主配置、变更日志或基准测试的 PR 评论一次。它使用 InferenceX 自己的提醒的标记，因此两者只会发布其一。
package klaud.notices.reminder

import data.klaud.conversation.checklist
import data.klaud.lib.labels

effects contains {"comment": "reminder", "once": true, "template": "reminder", "values": values} if {
	input.conversation.state == "open"
	_touches_benchmarks

	values := {"checklist": _checklist, "labels": labels.accepted, "modifiers": data.settings.labels.modifiers}
}

_touches_benchmarks if {
	some file in input.files
	some pattern in data.settings.notify.reminder_paths
	regex.match(pattern, file.path)
}

default _checklist := ""

_checklist := concat("/", [regex.replace(input.conversation.url, `/pull/\d+$`, ""), "blob", input.conversation.base, checklist.path])
