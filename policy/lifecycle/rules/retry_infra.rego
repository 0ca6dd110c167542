# METADATA
# title: retry-infra
# description: Rerun jobs lost to infrastructure while the head has retries left.
package klaud.lifecycle.rules.retry_infra

import data.klaud.lifecycle.facts

# METADATA
# description: A retry is left.
proposals contains {
	"rank": facts.rank.retry_infra,
	"action": "retry",
	"cause": "infra",
	"text": "lifecycle.retry",
	"values": {"class": "infra", "job": job.name, "retry": used + 1, "limit": facts.settings.retries.per_head},
} if {
	job := facts.failures.infra
	used := count(facts.retries)
	used < facts.settings.retries.per_head
}
