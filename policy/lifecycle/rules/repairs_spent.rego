# METADATA
# title: repairs-spent
# description: Escalate when a push takes the repairs past their limit.
package klaud.lifecycle.rules.repairs_spent

import data.klaud.lifecycle.facts

# METADATA
# description: Our own repairs stop at the limit, so this one is someone's push.
proposals contains {
	"rank": facts.rank.repairs_spent,
	"action": "escalate",
	"text": "lifecycle.repairs-spent",
	"values": {"limit": facts.settings.repair.max_total},
} if {
	count(facts.repairs) > facts.settings.repair.max_total
}
