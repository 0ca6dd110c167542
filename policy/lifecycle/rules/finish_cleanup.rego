# METADATA
# title: finish-cleanup
# description: Complete an abort, stop or deferral that has begun, even if its cause has since gone.
package klaud.lifecycle.rules.finish_cleanup

import data.klaud.lifecycle.facts

# METADATA
# description: The recorded action goes on.
proposals contains {
	"rank": facts.rank.finish_cleanup,
	"action": facts.cleanup.action,
	"outcome": facts.cleanup.outcome,
	"text": "lifecycle.finish-cleanup",
	"values": {"outcome": facts.cleanup.outcome},
} if {
	facts.cleanup
}
