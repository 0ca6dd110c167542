# METADATA
# title: Block on a failed eval
# description: Applies when an eval job scored below its accuracy floor.
# custom:
#   zh:
#     title: 评测未达标时阻止
#     description: 当某个评测作业的得分低于精度下限时适用。
package klaud.lifecycle.rules.accuracy

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed as `accuracy`.
proposals contains {
	"rank": facts.rank.accuracy,
	"action": "block",
	"cause": "accuracy",
	"text": "lifecycle.accuracy",
	"values": {"job": job.name},
} if {
	job := facts.failures.accuracy
}
