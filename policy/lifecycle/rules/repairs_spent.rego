# METADATA
# title: Escalate when the repairs are spent
# description: Applies when someone's push takes the repairs past their limit.
# custom:
#   zh:
#     title: 修复次数超限时上报
#     description: 当他人的推送使修复次数超过上限时适用。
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
