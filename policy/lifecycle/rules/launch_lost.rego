# METADATA
# title: launch-lost
# description: Escalate instead of asking again for a run that GitHub accepts and never starts.
package klaud.lifecycle.rules.launch_lost

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: Every try is spent.
replacements contains {
	"rank": facts.rank.launch_lost,
	"action": "escalate",
	"text": "lifecycle.launch-lost",
	"values": {"action": launch.action, "tries": tries},
} if {
	launch := facts.unseen_launch
	launch.action == arbiter.first.action
	launch.head == input.pull.head
	same := ["action", "head", "run", "attempt"]
	tries := count([r | some r in facts.actions; object.filter(r, same) == object.filter(launch, same)])
	tries >= settings.launch.max_tries
}
