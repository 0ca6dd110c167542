# METADATA
# title: Escalate when the GPU hours are spent
# description: Applies when the next action would take GPUs, and the candidate has spent its GPU hours.
# custom:
#   zh:
#     title: GPU 小时用完时上报
#     description: 当下一个动作需要占用 GPU，而候选的 GPU 小时已用完时适用。
package klaud.lifecycle.rules.gpu_hours_spent

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: A live run goes on, and a green sweep still becomes ready.
replacements contains {
	"rank": facts.rank.gpu_hours_spent,
	"action": "escalate",
	"text": "lifecycle.gpu-hours-spent",
	"values": {"action": arbiter.first.action, "spent": facts.gpu_hours, "limit": facts.max_gpu_hours},
} if {
	arbiter.first.action in facts.launches
	facts.gpu_hours >= facts.max_gpu_hours
}
