# METADATA
# title: Escalate when the evidence is gone
# description: Applies when a failed job's log, or the green sweep's results, no longer exist.
# custom:
#   zh:
#     title: 证据已不存在时上报
#     description: 当失败作业的日志或已通过的 sweep 的结果已不存在时适用。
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
