# METADATA
# title: no-capacity
# description: Defer instead of taking GPUs when telemetry shows a full cluster.
package klaud.lifecycle.rules.no_capacity

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: Both readings failed.
replacements contains {
	"rank": facts.rank.no_capacity,
	"action": "defer",
	"text": "lifecycle.no-capacity",
	"values": {"action": arbiter.first.action},
} if {
	arbiter.first.action in facts.launches
	input.evidence.capacity == "none"
}

# METADATA
# description: Telemetry did not answer, which is no evidence either way.
replacements contains {
	"rank": facts.rank.no_capacity,
	"action": "wait",
	"text": "lifecycle.capacity-unknown",
	"values": {"action": arbiter.first.action},
} if {
	arbiter.first.action in facts.launches
	input.evidence.capacity == "unknown"
}
