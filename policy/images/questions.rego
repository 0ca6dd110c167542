package klaud.images.advice

import data.klaud.images.lines
import data.klaud.images.tags

# METADATA
# description: The repositories to list. One whose images have no order is not worth a request.
# entrypoint: true
repositories contains own.ref.repository if some own in lines.ordered

# METADATA
# description: |
#   What to ask next, as a repository, a tag or digest, and how much of it to read: "free" is what costs
#   no manifest, "platforms" adds the digest and architectures, and "date" adds the date. Those with
#   `last` are many, and wait for all others, so that they cannot use up a registry's limit first.
# scope: document
# entrypoint: true
questions contains {"repository": ref.repository, "name": ref.tag, "depth": "free"} if {
	some want in _seen.wants
	ref := tags.reference(want.image)
	ref.tag != ""
}

# A line whose tags hold no order needs every date.
questions contains {"repository": line.repository, "name": tag, "depth": "date", "last": true} if {
	some line in _lines_to_date
	members := lines.members[line]
	count(members) <= _settings.max_undated
	some [_, _, tag] in members
}

# A digest may outlive its tag.
questions contains {"repository": own.ref.repository, "name": own.ref.digest, "depth": "date"} if {
	some own in lines.ordered
	own.rank == []
	own.ref.digest != ""
	_gone(own.ref)
}

questions contains {"repository": repository, "name": tag, "depth": _depth} if {
	some want in _seen.wants
	repository := lines.ordered[want.image].ref.repository
	not _satisfied(want)
	fresh := [tag | some [_, tag] in _later[want.image]; not _passed_over(want, tag)]
	unasked := [tag | some tag in array.slice(fresh, 0, _settings.max_candidates); _build(repository, tag) == {}]
	tag := unasked[0]
}

_lines_to_date contains own.line if {
	some image, own in lines.ordered
	own.rank == []
	not _beyond_proof(image, own.ref)
}

# Nothing can be proved newer than a nightly that has vanished with its date.
_beyond_proof(image, ref) if {
	_seen.only_proven
	_gone(ref)
	not _dates[image]
}

default _depth := "platforms"

_depth := "date" if _seen.min_age_hours > 0

_satisfied(want) if {
	some candidate in _successors[want.image]
	built_for(candidate.build, want.architectures)
	not _passed_over(want, candidate.tag)
	_old_enough(candidate.date)
}

# Once a tag cannot be read, older ones would not settle the answer.
_satisfied(want) if {
	some [_, tag] in array.slice(_later[want.image], 0, _settings.max_candidates)
	_build(lines.ordered[want.image].ref.repository, tag).error
}

_passed_over(want, tag) if {
	some image in want.pass_over
	tags.same(image, $"{lines.ordered[want.image].ref.name}:{tag}")
}

_old_enough(null)

_old_enough(_) if _seen.min_age_hours == 0

_old_enough(date) if {
	is_string(date)
	time.parse_rfc3339_ns(_seen.now) - time.parse_rfc3339_ns(date) >= _seen.min_age_hours * 3600000000000
}
