# METADATA
# description: The posts that sign a pull request off, and those that ask to reuse its sweep.
# schemas:
#   - input: schema.check
package klaud.conversation.posts

import data.settings.review

_all := array.flatten([input.conversation.comments, input.conversation.reviews, input.conversation.inline_comments])

# METADATA
# description: A post's own words, without what it hides in HTML comments or quotes from others.
own_words(post) := regex.replace(replace(post.body, "\r", ""), `(?s:<!--.*?-->)|(?m:^ *>.*$)`, "")

# METADATA
# description: The posts by people that are meant as a sign-off. Upstream's reminder holds the phrase too, but no bot signs.
offered contains post if {
	some post in _all
	contains(post.body, review.phrase)
	not endswith(post.author, "[bot]")
	not post.author in {"", data.settings.lifecycle.bot}
	not post.state == "dismissed"

	_is_form(own_words(post))
}

# Someone who only tells a colleague which phrase to use has not signed.
_is_form(text) if strings.any_prefix_match(split(text, "\n"), review.phrase)

_is_form(text) if {
	contains(text, review.phrase)
	regex.match(`(?m)^\s*[-*+] +\[[ xX]\]`, text)
}

# METADATA
# description: The sign-offs, oldest first, apart from those whose author is known to lack write access.
sign_offs := [entry[2] | some entry in sort({[post.created_at, post.key, post] |
	some post in offered
	not lacks_access(post.author)
})]

# METADATA
# description: Whether an account is known not to have write access.
lacks_access(login) if {
	permission := input.conversation.permissions[login]
	not permission in {"admin", "write"}
}

# METADATA
# description: The comments with a reuse command on a line of its own, which is how upstream reads them.
reuse_requests contains post if {
	some post in input.conversation.comments
	some command in data.settings.pull.use_commands
	contains(post.body, command)

	some line in split(post.body, "\n")
	_gives(command, regex.split(`\s+`, trim_space(line)))
}

_gives(command, [command]) if command in review.bare_commands

_gives(command, [command, run]) if regex.match(`^\d+$`, run)

# METADATA
# scope: document
# description: Whether someone who may has asked for reuse, as "yes", "no" or "unknown".
default reuse := "no"

reuse := "yes" if {
	some post in reuse_requests
	_may_reuse(post.author)
} else := "unknown" if {
	some post in reuse_requests
	not input.conversation.permissions[post.author]
}

_may_reuse(login) if input.conversation.permissions[login] in data.settings.pull.use_permissions

_may_reuse(login) if login == data.settings.lifecycle.bot

# METADATA
# description: The comments that our own accounts wrote.
ours contains post if {
	some post in input.conversation.comments
	lower(post.author) in {lower(account) | some account in input.conversation.accounts}
}
