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
# description: Each wanted image that has an order, with its reference, its parsed tag, its line and its rank there.
ordered[image] := {"ref": ref, "parsed": parsed, "line": line, "rank": rank} if {
	some image in {want.image | some want in input.registries.wants}
	ref := tags.reference(image)
	not manual(ref)
	parsed := tags.parse(ref)
	names := parsed.grammar.names
	literal := [regex.replace(text, `\W`, `\$0`) | some text in parsed.kept]
	line := {"repository": ref.repository, "names": names, "pattern": tags.pattern(names, literal)}
	rank := [tags.rank(name, parsed.parts[name]) | some name in names]
}

# METADATA
# description: Only a person can bump the images of this repository.
manual(ref) if {
	some globs in data.settings.images.manual
	tags.listed(ref.repository, globs)
}

# METADATA
# description: The tags of each line as [rank, date, tag], newest first. An unknown date is "".
members[line] := array.reverse(sort(ranked)) if {
	some line in {image.line | some image in ordered}
	ranked := [[rank, object.get(_repositories, [line.repository, "builds", found[0], "date"], ""), found[0]] |
		some found in regex.find_all_string_submatch_n(line.pattern, _listing[line.repository], -1)
		rank := [tags.rank(name, found[(2 * i) + 2]) | some i, name in line.names]
	]
}

# METADATA
# description: The day in a tag, in RFC 3339.
day(date) := time.format(time.add_date(0, year - 1970, month - 1, days - 1)) if {
	[year, month, days] := [tags.rank("number", substring(date, at[0], at[1])) | some at in [[0, 4], [4, 2], [6, 2]]]
}

# METADATA
# description: For each line that has ended, a later date or release that only other variants have.
ended[line] := later if {
	some [line, grammar] in {[image.line, image.parsed.grammar] | some image in ordered}
	part := _measure(line.names)
	own := _latest_in(line.repository, line.pattern, line.names, part)
	later := _latest[[line.repository, grammar]]
	_outrun(part, own, later)
}

_latest[[repository, grammar]] := _latest_in(repository, grammar.pattern, grammar.names, _measure(grammar.names)) if {
	some [repository, grammar] in {[image.ref.repository, image.parsed.grammar] | some image in ordered}
}

_measure(names) := "date" if {
	"date" in names
} else := "version" if "version" in names

_latest_in(repository, pattern, names, part) := max({[tags.rank(part, text), text] | some text in texts})[1] if {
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
