# METADATA
# title: Escalate a step that was refused
# description: Applies when an essential step of the next action has already been refused at this head.
# custom:
#   zh:
#     title: 步骤被拒绝时上报
#     description: 当下一个动作的某个必要步骤在当前 head 上已被拒绝时适用。
package klaud.lifecycle.rules.refused

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: It has not been reported yet.
replacements contains {
	"rank": facts.rank.refused,
	"action": "escalate",
	"text": "lifecycle.refused",
	"values": {"step": refusal.refused, "message": refusal.message},
} if {
	some refusal in facts.refusals
	refusal.action == arbiter.first.action
	refusal.refused in {"dispatch", "rerun", "commit", "label", "unlabel", "ready", "close"}
	not refusal.action in {"block", "escalate"}
	not facts.pause
}

# METADATA
# description: It has been reported.
replacements contains {
	"rank": facts.rank.refused,
	"action": "wait",
	"outcome": facts.pause.outcome,
	"text": "lifecycle.paused",
	"values": {"outcome": facts.pause.outcome},
} if {
	some refusal in facts.refusals
	refusal.action == arbiter.first.action
	refusal.refused in {"dispatch", "rerun", "commit", "label", "unlabel", "ready", "close"}
	not refusal.action in {"block", "escalate"}
	facts.pause
}
