# METADATA
# title: pushed-repair
# description: Count a push after a block or an escalation as a repair, and go on.
package klaud.lifecycle.rules.pushed_repair

import data.klaud.lifecycle.facts

# METADATA
# description: Outranks waiting, because the push may have started a full sweep.
proposals contains {
	"rank": facts.rank.pushed_repair,
	"action": "repair",
	"external": true,
	"text": "lifecycle.pushed-repair",
	"values": {"commit": substring(input.pull.head, 0, 12)},
} if {
	facts.pause.head != input.pull.head
}
