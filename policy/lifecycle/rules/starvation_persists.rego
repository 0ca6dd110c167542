# METADATA
# title: Defer when there is never capacity
# description: Applies when too many attempts in a row have found no capacity.
# custom:
#   zh:
#     title: 始终没有容量时推迟
#     description: 当连续多次尝试都没有可用容量时适用。
package klaud.lifecycle.rules.starvation_persists

import data.klaud.lifecycle.facts

# METADATA
# description: It has happened too often in a row.
proposals contains {
	"rank": facts.rank.starvation_persists,
	"action": "defer",
	"cause": "capacity",
	"text": concat(".", ["lifecycle.deferred.starved", facts.next_run]),
	"values": {"count": facts.starved_in_a_row, "cluster": facts.cluster_names},
} if {
	facts.failures.capacity
	facts.starved_in_a_row >= facts.settings.starved.max_in_a_row
}
