# METADATA
# title: Move the memory knob one step
# description: Applies when a job failed in a way that a knob can repair, such as `gpu-oom`, and a step and a repair are left.
# custom:
#   zh:
#     title: 将显存参数调整一步
#     description: 当作业的失败（如 `gpu-oom`）可由某个参数应对，且还有调整步数和修复次数时适用。
package klaud.lifecycle.rules.repair_memory

import data.klaud.lifecycle.facts

# METADATA
# description: A step and a repair are left.
proposals contains {
	"rank": facts.rank.repair_memory,
	"action": "repair",
	"cause": failure.class,
	"text": concat(".", ["lifecycle.repair", facts.direction]),
	"values": object.union(failure, {"moves": concat(", ", moves)}),
} if {
	failure := facts.knob_failure
	not facts.no_step
	count(facts.repairs) < facts.settings.repair.max_total
	moves := {facts.move_in_words(step) | some step in facts.knob_steps}
}
