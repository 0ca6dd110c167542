# METADATA
# title: Start the final sweep
# description: Applies when the smoke run has passed, the changelog entry is in place, and no sweep is valid for the head.
# custom:
#   zh:
#     title: 启动最终 sweep
#     description: 当冒烟测试已通过、changelog 条目已就位，而当前 head 还没有有效的 sweep 时适用。
package klaud.lifecycle.rules.sweep

import data.klaud.lifecycle.facts

# METADATA
# description: The entry is in place and no sweep is valid for the head.
proposals contains {
	"rank": facts.rank.sweep,
	"action": "sweep",
	"text": "lifecycle.sweep",
} if {
	facts.smoke_passed
	input.evidence.changelog.has_entry
	not facts.sweep
}
