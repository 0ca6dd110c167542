# METADATA
# title: Escalate a sweep with missing results
# description: Applies when the final sweep is green, and its results leave out a point or a default eval.
# custom:
#   zh:
#     title: sweep 缺少结果时上报
#     description: 当最终 sweep 已通过，但其结果缺少某个测试点或默认评测时适用。
package klaud.lifecycle.rules.coverage

import data.klaud.lifecycle.facts

# METADATA
# description: Collectors go green after failed benchmarks, so green is not enough.
proposals contains {
	"rank": facts.rank.coverage,
	"action": "escalate",
	"text": "lifecycle.coverage",
	"values": {"run": facts.sweep.id, "count": count(uncovered), "first": uncovered[0]},
} if {
	uncovered := facts.sweep_results.uncovered
	count(uncovered) > 0
}
