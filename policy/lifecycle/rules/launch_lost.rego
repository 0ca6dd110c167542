# METADATA
# title: Escalate a run that never starts
# description: Applies when GitHub has accepted every request for a run, and has never started one.
# custom:
#   zh:
#     title: 运行始终未启动时上报
#     description: 当 GitHub 接受了每一次运行请求，却始终没有启动运行时适用。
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
