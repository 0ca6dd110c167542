# METADATA
# description: Finds the added lines and the new files that match a rule's patterns in the settings.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.patterns

import data.klaud.lib.change

# METADATA
# description: The findings for the added lines of a rule's files. One file has one finding for each pattern, at its first line.
lines(rule) := {{"text": replace(rule, "/", "."), "values": {"found": hits[0].found}, "file": path, "line": hits[0].line} |
	patterns := _patterns("lines", rule)

	some path, file in input.contents
	continued := _continued(patterns, file.text)
	text := concat("\n", array.concat([file.text], [joined | some joined in continued]))

	some pattern in patterns.match
	regex.match(concat("", ["(?m)", pattern]), text)
	hits := [{"line": added.line, "found": trim_space(regex.find_n(pattern, code, 1)[0])} |
		some added in file.added
		not added.moved
		whole := object.get(continued, added.line, added.text)
		regex.match(pattern, whole)
		code := _code(patterns, whole)
		not regex.match(patterns.unless, code)
	]
}

# METADATA
# description: The findings for the files that the change adds, or moves to a new path.
paths(rule) := {{"text": replace(rule, "/", "."), "file": file.path, "line": 1} |
	patterns := _patterns("paths", rule)

	some file in input.files
	file.status == "added"
	some pattern in patterns.match
	regex.match(pattern, file.path)
	not regex.match(patterns.unless, file.path)
}

_patterns(kind, rule) := object.union({"unless": `[^\s\S]`}, patterns) if {
	patterns := data.settings.recipe_rules[kind][rule]
	_holds(patterns)
}

_holds(patterns) if not patterns.newer_only

_holds(_) if change.newer_layout

# By the number of its last line, each command that backslashes continue, joined from at most four lines.
_continued(patterns, text) := {i + 1: regex.replace(tail, `\\\n`, " ") |
	patterns.join_lines
	all := split(text, "\n")
	some i, line in all
	endswith(all[i - 1], `\`)
	not endswith(line, `\`)
	tail := regex.find_n(`(.*\\\n)+.*$`, concat("\n", array.slice(all, i - 3, i + 1)), 1)[0]
}

# A comment starts at a "#" that follows a space and is outside quotes.
_code(patterns, text) := text if {
	patterns.in_comments
} else := regex.replace(text, `^((?:"[^"]*"|'[^']*'|[^"'])*?)(?:^|\s)#.*`, "$1")
