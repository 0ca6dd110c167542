# METADATA
# title: conflict
# description: Escalate a conflict with main outside the changelog.
package klaud.lifecycle.rules.conflict

import data.klaud.lifecycle.facts

# METADATA
# description: Only the changelog has a mechanical resolution.
proposals contains {
	"rank": facts.rank.conflict,
	"action": "escalate",
	"text": "lifecycle.conflict",
	"values": {"files": concat(", ", files)},
} if {
	files := [file | some file in input.evidence.main.conflicts; file != input.evidence.changelog.file]
	count(files) > 0
}
