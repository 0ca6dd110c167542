# METADATA
# description: Finds the added lines and the new files that match a rule's patterns in the settings.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.patterns

import data.klaud.lib.change
import data.klaud.lib.row_settings

# METADATA
# description: The findings for the added lines of a rule's files, and for the settings added to rows, which a shell exports.
lines(rule) := _in_files(rule) | _in_rows(rule)

# One file has one finding for each pattern, at its first line.
_in_files(rule) := {{"text": replace(rule, "/", "."), "values": {"found": hits[0].found}, "file": path, "line": hits[0].line} |
	patterns := _patterns("lines", rule)

	some path, file in input.contents
	added := _added(patterns, file)
	together := concat("\n", [one.text | some one in added])

	some pattern in patterns.match
	regex.match(concat("", ["(?m)", pattern]), together)
	hits := [{"line": one.line, "found": trim_space(regex.find_n(pattern, code, 1)[0])} |
		some one in added
		regex.match(pattern, one.text)
		code := _code(patterns, one.text)
		not regex.match(patterns.unless, code)
	]
}

# One config has one finding for each pattern, at its first row.
_in_rows(rule) := {finding |
	patterns := _patterns("lines", rule)
	added := row_settings.added(concat("|", [sprintf("(?:%s)", [one]) | some one in patterns.match]))

	some pattern in patterns.match
	hits := [one | some one in added; regex.match(pattern, one.text); not regex.match(patterns.unless, one.text)]
	some key in {one.key | some one in hits}
	[_, first] := min([[one.path, one] | some one in hits; one.key == key])
	finding := {
		"text": replace(rule, "/", "."), "values": {"found": trim_space(regex.find_n(pattern, first.text, 1)[0])},
		"file": first.file, "path": first.path, "configs": [key],
	}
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

# With join_lines, a line is read together with up to three before it that end in a backslash.
_added(patterns, file) := [{"line": one.line, "text": replace(tail, "\\\n", " ")} |
	texts := split(file.text, "\n")
	some one in file.added
	not one.moved
	tail := regex.find_n(`(.*\\\n)*.+$`, concat("\n", array.slice(texts, one.line - 4, one.line)), 1)[0]
] if {
	patterns.join_lines
	contains(file.text, "\\\n")
} else := [one | some one in file.added; not one.moved]

# A comment starts at a "#" that follows a space and is outside quotes.
_code(patterns, text) := text if {
	patterns.in_comments
} else := regex.replace(text, `^((?:"[^"]*"|'[^']*'|[^"'])*?)(?:^|\s)#.*`, "$1")
