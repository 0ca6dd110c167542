# METADATA
# title: unknown-persists
# description: Escalate a failure of unknown cause that may not be retried.
package klaud.lifecycle.rules.unknown_persists

import data.klaud.lifecycle.facts

# METADATA
# description: The head's retries, or the share of unknown causes, are spent.
proposals contains {
	"rank": facts.rank.unknown_persists,
	"action": "escalate",
	"cause": "unknown",
	"text": _text(job),
	"values": {"job": job.name},
} if {
	job := facts.failures.unknown
	left := facts.settings.retries.per_head - count(facts.retries)
	share_left := facts.settings.retries.unknown - count(facts.unknown_retries)
	min([left, share_left]) <= 0
}

_text(job) := "lifecycle.unknown-persists.timed-out" if {
	job.timed_out
} else := "lifecycle.unknown-persists"
