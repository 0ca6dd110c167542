# METADATA
# title: Escalate a failure of unknown cause
# description: Applies when a job failed for no known cause, and no retry is left for that.
# custom:
#   zh:
#     title: 失败原因不明时上报
#     description: 当作业失败且原因不明，又没有可用的重试时适用。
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
