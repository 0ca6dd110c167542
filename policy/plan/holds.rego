package klaud.plan

# METADATA
# description: The holds that have not run out.
active_holds contains hold if {
	some hold in holds
	not _expired(hold)
}

_expired(hold) if hours_since(hold.until) >= 0

# METADATA
# description: |
#   What the endings of candidates keep from being picked. A hold has a `rule`, its `pulls`, a `text` with
#   `values` or a `reason` in place, and may have `until`. With `keys` it holds those configs; with
#   `image` that image, for those keys or for all; with `cluster` it limits that cluster to `picks`.
# scope: document
holds contains {
	"rule": "image-held",
	"keys": candidate.keys,
	"image": candidate.image,
	"older_too": ending in data.settings.plan.holds.older_images_after,
	"pulls": [candidate.number],
	"text": "plan.hold.image",
	"values": {"image": image_name(candidate.image), "pull": candidate.number, "ending": ending},
} if {
	some [candidate, ending] in _endings
	ending in data.settings.plan.holds.image_after
}

holds contains {
	"rule": "family-held",
	"keys": candidate.keys,
	"until": until,
	"pulls": [candidate.number],
	"text": "plan.hold.family",
	"values": {"pull": candidate.number, "ending": ending, "until": until},
} if {
	some [candidate, ending] in _endings
	until := hours_after(_ended(candidate), _rest_hours(candidate, ending))
}

holds contains {
	"rule": "image-incompatible",
	"image": image,
	"pulls": pulls,
	"text": "plan.hold.incompatible",
	"values": {"image": image, "count": count(families), "pulls": _numbers(pulls)},
} if {
	some image, candidates in _incompatible_with

	# A family's keys can change between two of its candidates.
	families := {object.get(_family_of, candidate.keys[0], candidate.keys[0]) | some candidate in candidates}
	count(families) >= data.settings.plan.holds.incompatible_families
	pulls := sort([candidate.number | some candidate in candidates])
}

holds contains {
	"rule": "cluster-limited",
	"cluster": cluster,
	"picks": infra.picks,
	"since": newest[0],
	"until": until,
	"pulls": pulls,
	"text": "plan.hold.infra",
	"values": {"cluster": cluster, "pulls": _numbers(pulls), "picks": infra.picks, "until": until},
} if {
	infra := data.settings.plan.holds.infra
	some cluster, candidates in _infra_endings
	newest := array.reverse(sort([_ended(candidate) | some candidate in candidates]))
	until := hours_after(newest[infra.endings - 1], infra.hours)
	pulls := sort([candidate.number | some candidate in candidates])
}

_endings := [[candidate, _ending(candidate)] |
	some candidate in input.candidates
	candidate.stage in {"closed", "paused"}
	not data.settings.plan.holds.release_label in candidate.labels
]

_ending(candidate) := "incompatible" if {
	_was_incompatible(candidate)
} else := candidate.outcome

_was_incompatible(candidate) if candidate.upstream_outcome == "incompatible"

_was_incompatible(candidate) if data.settings.plan.holds.incompatible_label in candidate.labels

_was_incompatible(candidate) if {
	candidate.outcome in {"escalated", "aborted"}

	# Of upstream's failures only a recent sample is read.
	not candidate.upstream
	last := candidate.failures[count(candidate.failures) - 1]
	some failure in candidate.failures
	[failure.run, failure.attempt, failure.class, failure.confident] == [last.run, last.attempt, "incompatible", true]
}

_ended(candidate) := object.get(candidate, "ended", object.get(candidate, "acted", candidate.opened))

_rest_hours(candidate, ending) := data.settings.plan.holds.unknown_image_hours if {
	ending in data.settings.plan.holds.image_after
	not candidate.image
} else := data.settings.plan.holds.hours[ending]

_incompatible_with[image_name(candidate.image)] contains candidate if some [candidate, "incompatible"] in _endings

_infra_endings[cluster_name(label)] contains candidate if {
	some [candidate, _] in _endings
	_lost_to_infra(candidate)
	hours_since(_ended(candidate)) < data.settings.plan.holds.infra.hours
	some label in candidate.clusters
}

_lost_to_infra(candidate) if candidate.rule == "lifecycle/infra-persists"

_lost_to_infra(candidate) if startswith(candidate.reason_code, "infra-")

_numbers(pulls) := [sprintf("#%d", [pull]) | some pull in pulls]
