# METADATA
# title: Abort when a person says stop
# description: Applies when the abort label is on, or someone else closed the pull request. It cancels our runs, closes and cleans up.
# custom:
#   zh:
#     title: 有人叫停时中止
#     description: 当 PR 带有中止标签或被他人关闭时适用。它会取消我们的运行、关闭 PR 并完成清理。
package klaud.lifecycle.rules.abort

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: The abort label is on.
proposals contains {
	"rank": facts.rank.abort,
	"action": "abort",
	"text": "lifecycle.abort.label",
	"values": {"label": settings.labels.abort},
} if {
	settings.labels.abort in input.pull.labels
}

# METADATA
# description: It was closed, and not by a cleanup of ours.
proposals contains {
	"rank": facts.rank.abort,
	"action": "abort",
	"text": "lifecycle.abort.closed",
} if {
	input.pull.state == "closed"
	not facts.cleanup
}
