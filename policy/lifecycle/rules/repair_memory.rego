# METADATA
# title: repair-memory
# description: Move the memory knob one step after a GPU ran out of memory, or the KV cache was too small.
package klaud.lifecycle.rules.repair_memory

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: A step and a repair are left.
proposals contains {
	"rank": facts.rank.repair_memory,
	"action": "repair",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.repair", facts.direction]),
	"values": object.union(failure, {"moves": concat(", ", moves)}),
} if {
	failure := facts.memory_failure
	not facts.no_step
	count(facts.repairs) < settings.repair.max_total
	moves := {sprintf("%v → %v", [step.from, step.to]) | some step in facts.knob_steps}
}
