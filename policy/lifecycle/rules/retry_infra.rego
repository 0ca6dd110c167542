# METADATA
# title: Retry after an infrastructure failure
# description: Applies when a job failed as `infra`, and the head has a retry left.
# custom:
#   zh:
#     title: 基础设施故障后重试
#     description: 当有作业因 `infra` 失败，且当前 head 还有重试次数时适用。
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
