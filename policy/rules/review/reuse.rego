# METADATA
# title: A sweep is pinned before the merge
# description: |
#   The base branch runs no sweep, so an entry that is merged without a reuse command loses its results.
#   The rule speaks once the pull request has a sign-off or an approval, and needs --pr.
# custom:
#   zh:
#     title: 合并前已指定要复用的 sweep
#     description: 基础分支不运行 sweep，因此没有复用命令就合并的条目会丢失结果。PR 得到签核或批准后此规则才生效。需要 --pr。
package klaud.rules.review.reuse

import data.klaud.conversation.due
import data.klaud.conversation.posts
import data.klaud.lib.change

findings contains {"text": "review.reuse", "file": input.changelog.file, "path": [input.changelog.added[0].index]} if {
	due.ready_with_entry
	change.newer_layout
	posts.reuse == "no"
	_nears_merge

	# An entry that only retires configs runs nothing.
	count(change.selected_scenarios(input.changelog.added)) > 0
}

_nears_merge if posts.sign_offs != []

_nears_merge if "approved" in {review.state | some review in input.conversation.reviews}
