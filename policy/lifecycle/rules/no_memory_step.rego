# METADATA
# title: no-memory-step
# description: Escalate a memory failure when the knob cannot move.
package klaud.lifecycle.rules.no_memory_step

import data.klaud.lifecycle.facts

# METADATA
# description: The text says what is in the way.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.no-step", facts.no_step]),
	"values": object.union(failure, {"file": facts.obstacle_file}),
} if {
	failure := facts.knob_failure
	facts.no_step
}

# METADATA
# description: The knob could move, but every repair is spent.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": "lifecycle.repairs-spent",
	"values": {"limit": facts.settings.repair.max_total},
} if {
	failure := facts.knob_failure
	not facts.no_step
	count(facts.repairs) >= facts.settings.repair.max_total
}
