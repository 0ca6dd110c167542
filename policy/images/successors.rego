package klaud.images.advice

import data.klaud.images.lines
import data.klaud.images.tags

_gone(ref) if not ref.tag in _seen.repositories[ref.repository].tags

_gone(ref) if _build(ref.repository, ref.tag).missing

_build(repository, name) := object.get(_seen.repositories, [repository, "builds", name], {})

_dates[image] := _date(ref) if {
	some image in lines.wanted
	ref := tags.reference(image)
}

# A moving tag's date is not that of the digest that was pinned from it.
_date(ref) := _build(ref.repository, ref.digest).date if {
	_build(ref.repository, ref.digest).date
} else := _build(ref.repository, ref.tag).date if {
	_tag_stands_for(ref)
	_build(ref.repository, ref.tag).date
} else := lines.day(tags.parse(ref).parts.date)

_tag_stands_for(ref) if ref.digest in {"", object.get(_build(ref.repository, ref.tag), "digest", "")}

_tag_stands_for(ref) if tags.parse(ref)

# The tags after each image, newest first.
_later[image] := [[rank, tag] |
	some [rank, date, tag] in lines.members[own.line]
	[rank, date] > bound
] if {
	some image, own in lines.ordered
	bound := _bound(image, own.rank)
}

# "~" is after every date, so a date never decides between tags of one rank.
_bound(image, rank) := [rank, "~"] if {
	rank != []
} else := [[], object.get(_dates, image, "")]

_successors[image] := [candidate |
	some [rank, tag] in later
	build := _seen.repositories[ref.repository].builds[tag]
	not build.error
	not build.missing
	candidate := {
		"image": trim_suffix($"{ref.name}:{tag}@{object.get(build, "digest", "")}", "@"),
		"tag": tag, "rank": rank, "build": build,
		"date": _date_or_null({"repository": ref.repository, "tag": tag, "digest": ""}),
	}
] if {
	some image, later in _later
	ref := lines.ordered[image].ref
}

_date_or_null(ref) := date if {
	date := _date(ref)
} else := null

# METADATA
# description: A build runs on all of some architectures.
# scope: document
built_for(build, _) if "*" in build.architectures

built_for(build, architectures) if {
	count(build.architectures) > 0
	every architecture in architectures {
		architecture in build.architectures
	}
}
