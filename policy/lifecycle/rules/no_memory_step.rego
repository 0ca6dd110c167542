# METADATA
# title: no-memory-step
# description: Escalate a memory failure when the knob cannot move.
package klaud.lifecycle.rules.no_memory_step

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: The text says what is in the way.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.no-step", facts.no_step]),
	"values": failure,
} if {
	failure := facts.memory_failure
	facts.no_step
}

# METADATA
# description: The knob could move, but every repair is spent.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": "lifecycle.repairs-spent",
	"values": {"limit": settings.repair.max_total},
} if {
	failure := facts.memory_failure
	not facts.no_step
	count(facts.repairs) >= settings.repair.max_total
}
