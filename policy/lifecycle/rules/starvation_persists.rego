# METADATA
# title: starvation-persists
# description: Defer when attempt after attempt finds no capacity.
package klaud.lifecycle.rules.starvation_persists

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: It has happened too often in a row.
proposals contains {
	"rank": facts.rank.starvation_persists,
	"action": "defer",
	"cause": "capacity",
	"text": "lifecycle.starvation-persists",
	"values": {"count": facts.starved_in_a_row},
} if {
	facts.failures.capacity
	facts.starved_in_a_row >= settings.starved.max_in_a_row
}
