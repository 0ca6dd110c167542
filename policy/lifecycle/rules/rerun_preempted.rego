# METADATA
# title: Rerun preempted jobs
# description: Applies when the run was preempted and has attempts left. It costs no budget.
# custom:
#   zh:
#     title: 重跑被抢占的作业
#     description: 当运行被抢占且还有尝试次数时适用。它不消耗预算。
package klaud.lifecycle.rules.rerun_preempted

import data.klaud.lifecycle.facts

# METADATA
# description: The run has attempts left.
proposals contains {
	"rank": facts.rank.rerun_preempted,
	"action": "rerun",
	"cause": "preempted",
	"text": "lifecycle.rerun-preempted",
	"values": {"attempt": facts.current.attempt},
} if {
	facts.failures.preempted
	facts.current.attempt < facts.settings.preempted.max_attempts
}
