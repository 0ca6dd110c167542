# METADATA
# title: preemption-persists
# description: Stop when the run's last allowed attempt is preempted too.
package klaud.lifecycle.rules.preemption_persists

import data.klaud.lifecycle.facts

# METADATA
# description: The run has no attempt left.
proposals contains {
	"rank": facts.rank.preemption_persists,
	"action": "stop",
	"cause": "preempted",
	"text": "lifecycle.preemption-persists",
	"values": {"attempt": facts.current.attempt},
} if {
	facts.failures.preempted
	facts.current.attempt >= facts.settings.preempted.max_attempts
}
