# METADATA
# title: sweep
# description: Label the pull request for its final sweep.
package klaud.lifecycle.rules.sweep

import data.klaud.lifecycle.facts

# METADATA
# description: The entry is in place and no sweep is valid for the head.
proposals contains {
	"rank": facts.rank.sweep,
	"action": "sweep",
	"text": "lifecycle.sweep",
} if {
	facts.smoke_passed
	input.evidence.changelog.has_entry
	not facts.sweep
}
