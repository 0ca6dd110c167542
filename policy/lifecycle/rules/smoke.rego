# METADATA
# title: Dispatch a smoke run
# description: Applies when nothing has run since the image edit or the last repair.
# custom:
#   zh:
#     title: 派发冒烟测试
#     description: 当镜像更改或上一次修复之后还没有任何运行时适用。
package klaud.lifecycle.rules.smoke

import data.klaud.lifecycle.facts

# METADATA
# description: Nothing has run since the image edit or the last repair.
proposals contains {
	"rank": facts.rank.smoke,
	"action": "smoke",
	"text": "lifecycle.smoke",
	"values": {"commit": substring(input.pull.head, 0, 12)},
} if {
	not facts.smoke
	not facts.smoke_passed
}
