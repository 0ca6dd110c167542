# METADATA
# title: repairs-spent
# description: Escalate when a push takes the repairs past their limit.
package klaud.lifecycle.rules.repairs_spent

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: Our own repairs stop at the limit, so this one is someone's push.
proposals contains {
	"rank": facts.rank.repairs_spent,
	"action": "escalate",
	"text": "lifecycle.repairs-spent",
	"values": {"limit": settings.repair.max_total},
} if {
	count(facts.repairs) > settings.repair.max_total
}
