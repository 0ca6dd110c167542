# METADATA
# description: |
#   Says which images can replace an image, or why none can, from input.registries. It also tells the
#   observer what to ask the registries next, so that few manifests are fetched.
package klaud.images.advice

import data.klaud.images.lines
import data.klaud.images.tags

_seen := input.registries

_settings := data.settings.images

# METADATA
# description: The advice for each wanted image, in the order of the wants.
# entrypoint: true
answers := [about(want.image, want.architectures) | some want in _seen.wants]

# METADATA
# description: |
#   The advice for a wanted image: a `status`, its reason as `text` and `values`, the image's own `date`,
#   and the inspected `candidates` that are built for the architectures, newest first. If the status is
#   "vanished", the candidates are what is left of the line, and nothing proves them newer.
about(image, architectures) := answer if {
	built := [candidate | some candidate in object.get(_successors, image, []); built_for(candidate.build, architectures)]
	[status, text, values] := _verdict(image, architectures, built)
	answer := {
		"status": status, "text": $"images.{text}", "values": values,
		"date": object.get(_dates, image, null),
		"candidates": [object.remove(candidate, ["build", "rank"]) | some candidate in built],
	}
}

_verdict(image, architectures, built) := _without_order(image) if {
	not lines.ordered[image]
} else := ["unknown", doubt.text, doubt.values] if {
	doubt := _doubt(image, built)
} else := ["vanished", "vanished", {}] if {
	lines.ordered[image].rank == []
	not _dates[image]
} else := _newer(lines.ordered[image]) if {
	built != []
} else := ["no-build", "no-build", {"tag": newest.tag, "architectures": architectures}] if {
	newest := _successors[image][0]
} else := ["vanished", "vanished-last", {}] if {
	_gone(lines.ordered[image].ref)
} else := ["ended", "ended", {"later": later}] if {
	later := lines.ended[lines.ordered[image].line]
} else := ["up-to-date", "up-to-date", {}]

_newer(own) := ["newer", "newer-ended", {"later": later}] if {
	later := lines.ended[own.line]
} else := ["newer", "newer", {"channel": own.parsed.grammar.channel}]

_without_order(image) := ["no-order", "malformed", {}] if {
	not tags.reference(image)
} else := ["no-order", "manual", {}] if {
	lines.manual(tags.reference(image))
} else := ["no-order", "mutable", {}] if {
	tags.mutable(image)
} else := ["no-order", "no-tag", {}] if {
	tags.reference(image).tag == ""
} else := ["no-order", "no-order", {}]

# What keeps the answer from being known.
_doubt(image, built) := {"text": "unknown", "values": {"error": repository.error}} if {
	repository := _seen.repositories[lines.ordered[image].ref.repository]
	repository.error
} else := {"text": "unasked", "values": {}} if {
	not _seen.repositories[lines.ordered[image].ref.repository]
} else := {"text": "unread", "values": {"tag": tag, "error": error}} if {
	[tag, error] := _unread(image, built)[0]
} else := {"text": "undated", "values": {}} if {
	_undated(image, built)
} else := {"text": "unasked-tag", "values": {"tag": tag}} if {
	built == []
	not _successors[image][0]
	tag := [name | some [_, name] in _later[image]; not _build(lines.ordered[image].ref.repository, name).missing][0]
} else := {"text": "unserved", "values": {"tag": tag}} if {
	not _successors[image][0]
	[_, tag] := _later[image][0]
}

# Tags that could not be read and may be newer than the best candidate.
_unread(image, built) := [[tag, _build(own.ref.repository, tag).error] |
	some [rank, _, tag] in lines.members[own.line]
	_build(own.ref.repository, tag).error
	_may_lead(own, rank, best)
] if {
	own := lines.ordered[image]
	best := [candidate.rank | some candidate in array.slice(built, 0, 1)]
}

_may_lead(own, _, _) if own.rank == []

_may_lead(own, rank, best) if rank > max(array.concat([own.rank], best))

# Only dates order this line, and one that matters is absent.
_undated(image, _) if {
	own := lines.ordered[image]
	own.rank == []
	not _dates[image]
	not _gone(own.ref)
}

_undated(image, []) if {
	own := lines.ordered[image]
	own.rank == []
	_dates[image]
	some [_, "", tag] in lines.members[own.line]
	not _build(own.ref.repository, tag).missing
}
