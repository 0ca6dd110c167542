# METADATA
# title: A pull request has one checklist
# description: |
#   A sign-off is edited in place, and not posted again. A second one is fine if it is by the owner of a
#   path that no earlier signer owns. It needs --pr.
# custom:
#   zh:
#     title: 每个 PR 只有一份清单
#     description: 签核应就地编辑，而不是再次发布。若第二份签核来自此前签核人均不拥有的路径的所有者，则不受此限。需要 --pr。
package klaud.rules.review.one_checklist

import data.klaud.conversation.posts
import data.klaud.conversation.signers

findings contains {"text": "review.one-checklist", "values": {"by": post.author, "url": post.url}} if {
	input.conversation.state == "open"

	some i, post in posts.sign_offs
	i > 0
	not _adds_an_owner(post, array.slice(posts.sign_offs, 0, i))
}

_adds_an_owner(post, earlier) if {
	not lower(post.author) in {lower(other.author) | some other in earlier}

	some line, _ in signers.uncovered(earlier)
	signers.may_sign(post.author, line) != "no"
}
