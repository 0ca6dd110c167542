# METADATA
# description: |
#   Sorts the observed tags into lines. A line is the tags of one repository that differ only in the
#   parts that their grammar lets change. A repository may have thousands of tags, so one regular
#   expression picks a line out of them all, and only its tags are ranked.
package klaud.images.lines

import data.klaud.images.tags

_repositories := input.registries.repositories

_listing[name] := concat("\n", repository.tags) if some name, repository in _repositories

# METADATA
# description: The images that need a successor.
wanted contains want.image if some want in input.registries.wants

# METADATA
# description: Each wanted image that has an order, with its reference, its parsed tag, its line and its rank there.
ordered[image] := {"ref": ref, "parsed": parsed, "line": line, "rank": rank} if {
	some image in wanted
	ref := tags.reference(image)
	not manual(ref)
	parsed := tags.parse(ref)
	names := parsed.grammar.names
	literal := [regex.replace(text, `\W`, `\$0`) | some text in parsed.kept]
	line := {
		"repository": ref.repository, "names": names, "pattern": tags.pattern(names, literal),
		"development": contains(ref.tag, ".dev"),
	}
	rank := [tags.rank(name, parsed.parts[name]) | some name in names]
}

# METADATA
# description: Only a person can bump the images of this repository.
manual(ref) if {
	some globs in data.settings.images.manual
	tags.listed(ref.repository, globs)
}

_lines contains image.line if some image in ordered

_grammar_of[image.line] contains image.parsed.grammar if some image in ordered

# METADATA
# description: |
#   The tags of each line as [rank, date, tag], newest first. An unknown date is "". Where the tags give
#   the order, it holds only as many as a search can reach.
members[line] := _members(line) if some line in _lines

_members(line) := array.slice(array.reverse(sort(ranked)), 0, _reach(line, count(ranked))) if {
	builds := object.get(_repositories, [line.repository, "builds"], {})
	ranked := [[rank, object.get(builds, [found[0], "date"], ""), found[0]] |
		some found in regex.find_all_string_submatch_n(line.pattern, _listing[line.repository], -1)

		# A development build may move to its release, but not the reverse.
		contains(found[0], ".dev") in {false, line.development}
		rank := [tags.rank(name, found[(2 * i) + 2]) | some i, name in line.names]
	]
}

_reach(line, all_tags) := all_tags if {
	line.names == ["commit"]
} else := data.settings.images.max_candidates + _most_passed_over

_most_passed_over := max({0} | {count(want.pass_over) | some want in input.registries.wants})

# METADATA
# description: The day in a tag, in RFC 3339.
day(date) := time.format(time.add_date(0, year - 1970, month - 1, days - 1)) if {
	[year, month, days] := [tags.rank("number", substring(date, at[0], at[1])) | some at in [[0, 4], [4, 2], [6, 2]]]
}

# METADATA
# description: For each line that has ended, a later date or release that only other variants have.
ended[line] := later if {
	some line, grammars in _grammar_of
	grammar := min(grammars)
	own := _latest(line.repository, line.pattern, line.names)
	later := _latest(line.repository, grammar.pattern, grammar.names)
	_outrun(_measure(line.names), own, later)
}

_measure(names) := "date" if {
	"date" in names
} else := "version" if "version" in names

_latest(repository, pattern, names) := max({[tags.rank(part, text), text] | some text in texts})[1] if {
	part := _measure(names)
	some i, name in names
	name == part
	group := (2 * i) + 2
	texts := {found[group] | some found in regex.find_all_string_submatch_n(pattern, _listing[repository], -1)}
}

_outrun("date", own, later) if {
	limit := time.add_date(time.parse_rfc3339_ns(day(own)), 0, 0, data.settings.images.ended_after_days)
	time.parse_rfc3339_ns(day(later)) >= limit
}

# A post-release or another release candidate is often built for some variants only.
_outrun("version", own, later) if tags.rank("version", later)[0] > tags.rank("version", own)[0]
