# METADATA
# title: evidence-expired
# description: Escalate when the log or the results that would decide are gone.
package klaud.lifecycle.rules.evidence_expired

import data.klaud.lifecycle.facts

# METADATA
# description: A failed job's log is gone.
proposals contains {
	"rank": facts.rank.evidence_expired,
	"action": "escalate",
	"text": "lifecycle.expired.log",
	"values": {"job": job.name},
} if {
	some job in facts.failed_jobs
	not job.failure
}

# METADATA
# description: The green sweep's results are gone.
proposals contains {
	"rank": facts.rank.evidence_expired,
	"action": "escalate",
	"text": "lifecycle.expired.results",
	"values": {"run": facts.sweep.id},
} if {
	facts.sweep_results.expired
}
