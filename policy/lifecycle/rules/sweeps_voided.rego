# METADATA
# title: sweeps-voided
# description: Escalate when main keeps changing what the final sweep measured.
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
