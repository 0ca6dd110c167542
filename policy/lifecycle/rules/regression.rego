# METADATA
# title: Block on a regression
# description: Applies when the green final sweep breaks a results rule that nobody has waived.
# custom:
#   zh:
#     title: 性能回退时阻止
#     description: 当已通过的最终 sweep 违反了某条结果规则且无人豁免时适用。
package klaud.lifecycle.rules.regression

import data.klaud.lifecycle.facts

# METADATA
# description: The sweep label stays on, so that a waiver needs no new sweep.
proposals contains {
	"rank": facts.rank.regression,
	"action": "block",
	"findings": facts.regressions,
	"keeps_sweep": true,
	"text": concat("", ["lifecycle.regression", summary.suffix]),
	"values": object.union(summary.values, {"run": facts.sweep.id}),
} if {
	summary := facts.summary(facts.regressions)
}
