# METADATA
# title: abort
# description: Cancel, close and clean up when a person says stop.
package klaud.lifecycle.rules.abort

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: The abort label is on.
proposals contains {
	"rank": facts.rank.abort,
	"action": "abort",
	"text": "lifecycle.abort.label",
	"values": {"label": settings.labels.abort},
} if {
	settings.labels.abort in input.pull.labels
}

# METADATA
# description: It was closed, and not by a cleanup of ours.
proposals contains {
	"rank": facts.rank.abort,
	"action": "abort",
	"text": "lifecycle.abort.closed",
} if {
	input.pull.state == "closed"
	not facts.cleanup
}
