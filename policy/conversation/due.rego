# METADATA
# description: When the review rules apply.
# schemas:
#   - input: schema.check
package klaud.conversation.due

# METADATA
# description: The pull request is open, is no draft, and adds a changelog entry.
ready_with_entry if {
	input.conversation.state == "open"
	not input.pull.draft
	count(input.changelog.added) > 0
}

# METADATA
# description: The lists of posts that could not be read whole, and so may hold a sign-off.
unread_posts contains unread.what if {
	some unread in input.conversation.unread
	unread.what in {"comments", "reviews", "inline_comments"}
}
