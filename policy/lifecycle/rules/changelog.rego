# METADATA
# title: Append the changelog entry
# description: Applies when the smoke run has passed and the head has no entry for the family.
# custom:
#   zh:
#     title: 追加 changelog 条目
#     description: 当冒烟测试已通过，而当前 head 还没有该配置族的条目时适用。
package klaud.lifecycle.rules.changelog

import data.klaud.lifecycle.facts

# METADATA
# description: The head has no entry for the family.
proposals contains {
	"rank": facts.rank.changelog,
	"action": "changelog",
	"text": "lifecycle.changelog",
} if {
	facts.smoke_passed
	input.evidence.changelog.has_entry == false
}
