# METADATA
# title: regression
# description: Block when the green final sweep breaks a results rule that nobody has waived.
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
