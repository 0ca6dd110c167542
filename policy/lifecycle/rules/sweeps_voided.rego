# METADATA
# title: Escalate when main keeps making the sweep invalid
# description: Applies when main has too often changed the points or recipes that the final sweep measured.
# custom:
#   zh:
#     title: main 反复使 sweep 作废时上报
#     description: 当 main 修改最终 sweep 所测内容的次数达到上限时适用。
package klaud.lifecycle.rules.sweeps_voided

import data.klaud.lifecycle.facts

# METADATA
# description: This sweep would be one too many.
proposals contains {
	"rank": facts.rank.sweeps_voided,
	"action": "escalate",
	"text": "lifecycle.sweeps-voided",
	"values": {"count": voided},
} if {
	facts.sweep
	input.evidence.main.changes_inputs
	voided := count(facts.voided_sweeps) + 1
	voided >= facts.settings.sync.max_voided_sweeps
}
