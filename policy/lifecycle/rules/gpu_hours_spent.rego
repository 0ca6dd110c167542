# METADATA
# title: gpu-hours-spent
# description: Escalate instead of taking GPUs once the candidate has spent its GPU hours.
package klaud.lifecycle.rules.gpu_hours_spent

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: A live run goes on, and a green sweep still becomes ready.
replacements contains {
	"rank": facts.rank.gpu_hours_spent,
	"action": "escalate",
	"text": "lifecycle.gpu-hours-spent",
	"values": {"action": arbiter.first.action, "spent": facts.gpu_hours, "limit": facts.max_gpu_hours},
} if {
	arbiter.first.action in facts.launches
	facts.gpu_hours >= facts.max_gpu_hours
}
