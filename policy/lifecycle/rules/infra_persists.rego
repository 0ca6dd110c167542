# METADATA
# title: Stop when infrastructure keeps failing
# description: Applies when a job failed as `infra`, and the head has no retry left.
# custom:
#   zh:
#     title: 基础设施持续故障时停止
#     description: 当有作业因 `infra` 失败，而当前 head 的重试已用完时适用。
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
