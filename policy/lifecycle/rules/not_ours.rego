# METADATA
# title: not-ours
# description: Leave alone a pull request that `start` did not open and no maintainer offered for adoption.
package klaud.lifecycle.rules.not_ours

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: Upstream's candidates are judged in shadow instead.
proposals contains {
	"rank": facts.rank.not_ours,
	"action": "none",
	"text": "lifecycle.not-ours",
	"values": {"label": settings.labels.adopt},
} if {
	not facts.owned
	not facts.shadowed
	not facts.adopter
}
