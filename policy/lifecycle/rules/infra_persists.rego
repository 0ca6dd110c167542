# METADATA
# title: infra-persists
# description: Stop when infrastructure fails again after the head's last retry.
package klaud.lifecycle.rules.infra_persists

import data.klaud.lifecycle.facts

# METADATA
# description: No retry is left.
proposals contains {
	"rank": facts.rank.infra_persists,
	"action": "stop",
	"cause": "infra",
	"text": "lifecycle.infra-persists",
	"values": {"job": job.name, "used": used},
} if {
	job := facts.failures.infra
	used := count(facts.retries)
	used >= facts.settings.retries.per_head
}
