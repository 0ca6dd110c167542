# METADATA
# title: repair-memory
# description: Move one step the knobs that answer the failure, such as the memory knob after a GPU ran out of memory.
package klaud.lifecycle.rules.repair_memory

import data.klaud.lifecycle.facts

# METADATA
# description: A step and a repair are left.
proposals contains {
	"rank": facts.rank.repair_memory,
	"action": "repair",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.repair", facts.direction]),
	"values": object.union(failure, {"moves": concat(", ", moves)}),
} if {
	failure := facts.knob_failure
	not facts.no_step
	count(facts.repairs) < facts.settings.repair.max_total
	moves := {facts.move_in_words(step) | some step in facts.knob_steps}
}
