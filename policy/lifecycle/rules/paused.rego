# METADATA
# title: paused
# description: After a block or an escalation, wait for a push or a waiver.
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
