# METADATA
# title: finished
# description: Do nothing once the pull request is merged, or `ready`, `abort`, `stop` or `defer` has completed.
package klaud.lifecycle.rules.finished

import data.klaud.lifecycle.facts

# METADATA
# description: It is merged.
proposals contains {
	"rank": facts.rank.finished,
	"action": "none",
	"text": "lifecycle.merged",
} if {
	input.pull.state == "merged"
}

# METADATA
# description: The lifecycle has ended.
proposals contains {
	"rank": facts.rank.finished,
	"action": "none",
	"text": "lifecycle.finished",
	"values": {"outcome": object.get(facts.ending, "message", facts.ending.outcome)},
} if {
	input.pull.state != "merged"
	facts.ending
}
