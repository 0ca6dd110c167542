# METADATA
# title: An owner of each changed path has signed off
# description: |
#   A ready pull request with a changelog entry needs a complete checklist from an owner of each path that it
#   changes. The checklist and CODEOWNERS are the base branch's. It needs --pr.
# custom:
#   zh:
#     title: 每个所改路径都有所有者签核
#     description: 带有变更日志条目的就绪 PR，其修改的每个路径都需要一位所有者提交完整的清单。清单和 CODEOWNERS 取自基础分支。需要 --pr。
package klaud.rules.review.sign_off

import data.klaud.conversation.checklist
import data.klaud.conversation.due
import data.klaud.conversation.posts
import data.klaud.conversation.signers

findings contains object.union(_lack(line), _cap) if {
	due.ready_with_entry

	some line, answer in signers.uncovered(checklist.complete)
	answer == "no"
}

_lack(line) := {"text": "review.sign-off.incomplete", "file": min(signers.paths[line]), "values": values} if {
	post := array.reverse([offer | some offer in posts.sign_offs; signers.may_sign(offer.author, line) != "no"])[0]
	values := object.union(signers.described(line), {"by": post.author, "items": checklist.items_in(post, {"missing", "unticked"})})
} else := {"text": "review.sign-off.missing", "file": min(signers.paths[line]), "values": signers.described(line)}

# The sign-off may be among the posts that could not be read. review/unjudged says so.
default _cap := {}

_cap := {"at_most": "warning"} if count(due.unread_posts) > 0
