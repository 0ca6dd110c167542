# METADATA
# title: sync
# description: Merge main when the branch conflicts with it, or it changed the config's points or recipes.
package klaud.lifecycle.rules.sync

import data.klaud.lifecycle.facts

# METADATA
# description: What a sweep measures has changed.
proposals contains {
	"rank": facts.rank.sync,
	"action": "sync",
	"text": "lifecycle.sync.inputs",
} if {
	input.evidence.main.changes_inputs
}

# METADATA
# description: The branch conflicts, and any sweep stays valid.
proposals contains {
	"rank": facts.rank.sync,
	"action": "sync",
	"keeps_sweep": true,
	"text": "lifecycle.sync.conflict",
} if {
	count(input.evidence.main.conflicts) > 0
	not input.evidence.main.changes_inputs
}
