# METADATA
# title: Escalate a memory failure with no repair
# description: Applies when a job ran short of memory, and the knob cannot move or every repair is spent.
# custom:
#   zh:
#     title: 显存故障无法修复时上报
#     description: 当作业显存不足，而显存参数无法调整或修复次数已用完时适用。
package klaud.lifecycle.rules.no_memory_step

import data.klaud.lifecycle.facts

# METADATA
# description: The text says what is in the way.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.no-step", facts.no_step]),
	"values": object.union(failure, {"file": facts.obstacle_file}),
} if {
	failure := facts.knob_failure
	facts.no_step
}

# METADATA
# description: The knob could move, but every repair is spent.
proposals contains {
	"rank": facts.rank.no_memory_step,
	"action": "escalate",
	"cause": failure.class,
	"text": "lifecycle.repairs-spent",
	"values": {"limit": facts.settings.repair.max_total},
} if {
	failure := facts.knob_failure
	not facts.no_step
	count(facts.repairs) >= facts.settings.repair.max_total
}
