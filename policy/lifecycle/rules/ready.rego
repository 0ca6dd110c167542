# METADATA
# title: ready
# description: Mark the pull request ready for review. Merging is left to people.
package klaud.lifecycle.rules.ready

import data.klaud.lifecycle.facts

# METADATA
# description: The final sweep is green and its results cover the head.
proposals contains {
	"rank": facts.rank.ready,
	"action": "ready",
	"text": "lifecycle.ready",
} if {
	facts.sweep.conclusion == "success"
	input.evidence.changelog.has_entry
	not facts.sweep_results.expired
	facts.sweep_results.uncovered == []
}
