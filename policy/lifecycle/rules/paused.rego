# METADATA
# title: Wait for a push or a waiver
# description: Applies when the candidate is blocked or escalated, and nobody has pushed or waived since.
# custom:
#   zh:
#     title: 等待推送或豁免
#     description: 当候选已被阻止或上报，且此后没有人推送或豁免时适用。
package klaud.lifecycle.rules.paused

import data.klaud.lifecycle.facts

# METADATA
# description: Nobody has pushed or waived since the pause.
proposals contains {
	"rank": facts.rank.paused,
	"action": "wait",
	"outcome": facts.pause.outcome,
	"text": "lifecycle.paused",
	"values": {"outcome": facts.pause.outcome},
} if {
	facts.pause.head == input.pull.head
	facts.pause.waivers == facts.waivers
}
