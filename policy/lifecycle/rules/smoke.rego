# METADATA
# title: smoke
# description: Dispatch a smoke run for a head that has none.
package klaud.lifecycle.rules.smoke

import data.klaud.lifecycle.facts

# METADATA
# description: Nothing has run since the image edit or the last repair.
proposals contains {
	"rank": facts.rank.smoke,
	"action": "smoke",
	"text": "lifecycle.smoke",
	"values": {"commit": substring(input.pull.head, 0, 12)},
} if {
	not facts.smoke
	not facts.smoke_passed
}
