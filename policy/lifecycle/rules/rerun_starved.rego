# METADATA
# title: rerun-starved
# description: Rerun jobs that found no capacity, at no cost to any budget.
package klaud.lifecycle.rules.rerun_starved

import data.klaud.lifecycle.facts

# METADATA
# description: It has not happened too often in a row.
proposals contains {
	"rank": facts.rank.rerun_starved,
	"action": "rerun",
	"cause": "capacity",
	"text": "lifecycle.rerun-starved",
	"values": {"attempt": facts.current.attempt},
} if {
	facts.failures.capacity
	facts.starved_in_a_row < facts.settings.starved.max_in_a_row
}
