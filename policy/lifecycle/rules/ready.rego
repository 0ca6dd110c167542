# METADATA
# title: Mark the pull request ready for review
# description: Applies when the final sweep is green and its results cover the head. Merging is left to people.
# custom:
#   zh:
#     title: 将 PR 标记为可审查
#     description: 当最终 sweep 已通过且结果覆盖当前 head 时适用。合并由人来完成。
package klaud.lifecycle.rules.ready

import data.klaud.lifecycle.facts

# METADATA
# description: The final sweep is green and its results cover the head.
proposals contains {
	"rank": facts.rank.ready,
	"action": "ready",
	"text": "lifecycle.ready",
} if {
	facts.sweep.conclusion == "success"
	input.evidence.changelog.has_entry
	not facts.sweep_results.expired
	facts.sweep_results.uncovered == []
}
