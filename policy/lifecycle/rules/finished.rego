# METADATA
# title: Leave a finished candidate alone
# description: Applies when the pull request is merged, or `ready`, `abort`, `stop` or `defer` has completed.
# custom:
#   zh:
#     title: 不再处理已结束的候选
#     description: 当 PR 已合并，或 `ready`、`abort`、`stop`、`defer` 之一已完成时适用。
package klaud.lifecycle.rules.finished

import data.klaud.lifecycle.facts

# METADATA
# description: It is merged.
proposals contains {
	"rank": facts.rank.finished,
	"action": "none",
	"text": "lifecycle.merged",
} if {
	input.pull.state == "merged"
}

# METADATA
# description: The lifecycle has ended.
proposals contains {
	"rank": facts.rank.finished,
	"action": "none",
	"text": "lifecycle.finished",
	"values": {"outcome": object.get(facts.ending, "message", facts.ending.outcome)},
} if {
	input.pull.state != "merged"
	facts.ending
}
