# METADATA
# title: What could not be told about a sign-off
# description: |
#   Names what review/sign-off and review/reuse had to take on trust: a team or a permission that the token
#   cannot read, or a checklist that the base branch lacks. It also names posts that could not be read.
# custom:
#   zh:
#     title: 签核中无法确认的部分
#     description: 列出 review/sign-off 和 review/reuse 无法核实的内容：令牌读不到的团队或权限、基础分支缺少的清单，以及未能读取的评论。
package klaud.rules.review.unjudged

import data.klaud.conversation.checklist
import data.klaud.conversation.due
import data.klaud.conversation.posts
import data.klaud.conversation.signers

findings contains {"text": "review.unjudged.owners", "file": min(paths), "values": signers.described(line)} if {
	_signing

	some line, answer in signers.uncovered(checklist.complete)
	answer == "unknown"
	paths := signers.paths[line]
}

findings contains {"text": "review.unjudged.checklist", "values": {"paths": data.settings.review.checklists}} if {
	_signing
	checklist.items == []
	posts.sign_offs != []
}

findings contains {"text": "review.unjudged.posts", "values": {"lists": due.unread_posts}} if {
	_signing
	count(due.unread_posts) > 0
	"no" in signers.uncovered(checklist.complete)
}

findings contains {"text": "review.unjudged.reuse"} if {
	due.ready_with_entry
	data.settings.rules["review/reuse"].severity != "off"
	posts.reuse == "unknown"
}

_signing if {
	due.ready_with_entry
	data.settings.rules["review/sign-off"].severity != "off"
}
