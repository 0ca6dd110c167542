# METADATA
# title: retry-unknown
# description: Give a failure of unknown cause one of the head's retries.
package klaud.lifecycle.rules.retry_unknown

import data.klaud.lifecycle.facts

# METADATA
# description: A retry is left, and unknown causes have not had their share.
proposals contains {
	"rank": facts.rank.retry_unknown,
	"action": "retry",
	"cause": "unknown",
	"text": "lifecycle.retry",
	"values": {"class": "unknown", "job": job.name, "retry": used + 1, "limit": facts.settings.retries.per_head},
} if {
	job := facts.failures.unknown
	used := count(facts.retries)
	used < facts.settings.retries.per_head
	count(facts.unknown_retries) < facts.settings.retries.unknown
}
