# METADATA
# title: rerun-preempted
# description: Rerun preempted jobs, at no cost to any budget.
package klaud.lifecycle.rules.rerun_preempted

import data.klaud.lifecycle.facts

# METADATA
# description: The run has attempts left.
proposals contains {
	"rank": facts.rank.rerun_preempted,
	"action": "rerun",
	"cause": "preempted",
	"text": "lifecycle.rerun-preempted",
	"values": {"attempt": facts.current.attempt},
} if {
	facts.failures.preempted
	facts.current.attempt < facts.settings.preempted.max_attempts
}
