# METADATA
# description: What a change says that it reverts.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.reverts

# METADATA
# description: The title starts with the word "revert". Without a pull request, a commit's message does.
claimed if {
	some title in _titles
	regex.match(`(?i)^\s*revert\b`, title)
}

# METADATA
# description: The entries with this link belong to a pull request that the change says it reverts.
# scope: document
covers(link) if link in input.reverted_links

covers(link) if {
	some number in _numbers
	endswith(link, concat("", ["/pull/", number]))
}

# A quoted title may mention any pull request, so it counts only if nothing else names one.
_numbers := _named if {
	count(_named) > 0
} else := {_first_number(statement) | some statement in _statements}

_named contains _first_number(regex.replace(statement, `".*"`, "")) if some statement in _statements

# GitHub ends the title of a squashed commit with the pull request's number.
_named contains found[1] if {
	some statement in _statements
	some found in regex.find_all_string_submatch_n(`".*\(#(\d+)\)"`, statement, 1)
}

_first_number(text) := regex.find_all_string_submatch_n(`(?i)(?:#|/pull/|\bPR\s*)(\d+)\b`, text, 1)[0][1]

_titles contains input.pull.title

_titles contains commit.message if {
	not input.pull
	some commit in input.commits
}

_texts contains input.pull.title

_texts contains input.pull.body

_texts contains commit.message if some commit in input.commits

# A number counts only where it follows the word on the same line: a body also mentions other pull requests.
_statements contains statement if {
	some text in _texts
	some statement in regex.find_n(`(?i)\brevert.*`, text, -1)
}
