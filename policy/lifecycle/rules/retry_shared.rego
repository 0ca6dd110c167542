# METADATA
# title: Retry at no charge when the cause is shared
# description: >-
#   Applies when a job failed as `infra` or seems to have, its runner or cluster has failed several candidates in the same way,
#   and the head has a free retry left.
# custom:
#   zh:
#     title: 失败原因为多个候选共有时免费重试
#     description: 当有作业因（或看似因）`infra` 失败、其 runner 或集群已以相同方式导致多个候选失败，且当前 head 还有免费重试时适用。
package klaud.lifecycle.rules.retry_shared

import data.klaud.causes
import data.klaud.lifecycle.facts

# METADATA
# description: The last condition bounds the retries even if an overlay's copy of the plan does not record them as free.
proposals contains {
	"rank": facts.rank.retry_shared,
	"action": "retry",
	"cause": "infra",
	"record": {"free": facts.newly_free},
	"text": "lifecycle.retry-shared",
	"values": object.union(causes.values(cause), {"job": job.name}),
} if {
	job := facts.infra_job
	cause := facts.shared_cause
	count(facts.free_retries) < data.settings.shared_causes.free_retries
	count(facts.head_retries) < facts.most_retries
}
