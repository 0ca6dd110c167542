# METADATA
# title: Count a person's push as a repair
# description: Applies when someone has pushed after a block or an escalation. The lifecycle then goes on.
# custom:
#   zh:
#     title: 将人工推送计为修复
#     description: 当有人在阻止或上报之后推送了提交时适用。生命周期随后继续。
package klaud.lifecycle.rules.pushed_repair

import data.klaud.lifecycle.facts

# METADATA
# description: Outranks waiting, because the push may have started a full sweep.
proposals contains {
	"rank": facts.rank.pushed_repair,
	"action": "repair",
	"external": true,
	"text": "lifecycle.pushed-repair",
	"values": {"commit": substring(input.pull.head, 0, 12)},
} if {
	facts.pause.head != input.pull.head
}
