# METADATA
# title: Stop when every attempt is preempted
# description: Applies when the run's last allowed attempt was preempted too.
# custom:
#   zh:
#     title: 每次尝试都被抢占时停止
#     description: 当运行的最后一次允许的尝试也被抢占时适用。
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
