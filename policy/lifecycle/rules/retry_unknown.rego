# METADATA
# title: Retry a failure of unknown cause
# description: Applies when a job failed for no known cause, and the head has a retry left that such a failure may use.
# custom:
#   zh:
#     title: 重试原因不明的失败
#     description: 当作业失败且原因不明，而当前 head 还有可用于此类失败的重试时适用。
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
