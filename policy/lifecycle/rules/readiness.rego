# METADATA
# title: Stop when the cluster is not ready
# description: Applies when a job could not get its weights, image or credentials, which no rerun cures.
# custom:
#   zh:
#     title: 集群未就绪时停止
#     description: 当作业无法获取权重、镜像或凭据时适用；重跑无法解决这类问题。
package klaud.lifecycle.rules.readiness

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed as `readiness`.
proposals contains {
	"rank": facts.rank.readiness,
	"action": "stop",
	"outcome": "readiness-blocked",
	"cause": "readiness",
	"text": "lifecycle.readiness",
	"values": {"job": job.name},
} if {
	job := facts.failures.readiness
}
