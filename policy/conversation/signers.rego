# METADATA
# description: Who may sign for which of the changed paths.
# schemas:
#   - input: schema.check
package klaud.conversation.signers

import data.klaud.conversation.posts

# METADATA
# description: By line of CODEOWNERS, the changed paths that it decides. A path without an owner needs no signature.
paths := {line: {path | some path, other in input.conversation.owners; other == line} | # regal ignore:prefer-set-or-object-rule
	some line in {owned | some owned in input.conversation.owners; owned.owners != []}
}

# METADATA
# description: Whether a login may sign for a line's paths, as "yes", "no" or "unknown".
may_sign(login, line) := "yes" if {
	some owner in _deciding(line)
	_is(login, lower(owner))
} else := "unknown" if {
	some owner in line.owners
	_is_opaque(lower(owner))
} else := "no"

_deciding(line) := input.conversation.all_owners if {
	line.pattern in data.settings.review.catch_all
} else := line.owners

_is(login, owner) if owner == concat("", ["@", lower(login)])

_is(login, owner) if lower(login) in {lower(member) | some member in input.conversation.teams[owner]}

# A workflow's token cannot read teams, and no token can tell whose an email address is.
_is_opaque(owner) if not startswith(owner, "@")

_is_opaque(owner) if {
	contains(owner, "/")
	not input.conversation.teams[owner]
}

# METADATA
# description: The teams whose members could settle whether a signer may sign.
teams_in_question contains lower(owner) if {
	some post in posts.sign_offs
	some line, _ in paths
	may_sign(post.author, line) == "unknown"

	some owner in line.owners
	contains(owner, "/")
}

# METADATA
# description: The lines that none of some sign-offs is known to cover, each as "no" or "unknown".
uncovered(sign_offs) := {line: max(answers | {"no"}) |
	some line, _ in paths
	answers := {may_sign(post.author, line) | some post in sign_offs}
	not "yes" in answers
}

# METADATA
# description: A line's first changed paths and its owners, for a message.
described(line) := {
	"paths": array.concat(array.slice(sort(paths[line]), 0, 3), ["…" | count(paths[line]) > 3]),
	"owners": line.owners,
}
