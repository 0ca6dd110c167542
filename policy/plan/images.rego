package klaud.plan

import data.klaud.images.advice

# METADATA
# description: What to ask the registries and the telemetry, after all else has been read. The search goes on past held images.
# entrypoint: true
request := {
	"runners": {runner | some family in input.families; _in_scope(family); some runner in family.runners},
	"now": input.time,
	"min_age_hours": data.settings.plan.images.min_age_hours,
	"wants": [{"image": image, "architectures": architectures, "pass_over": held} | some [image, architectures, held] in _wanted],
}

# The newest image is read even if it is held, so that the plan can say so.
_wanted contains [family.images[0], family.architectures, held] if {
	some family in input.families
	count(family.images) == 1
	family.images[0] != ""
	_in_scope(family)
	some held in [[], _held_for(family)]
}

_in_scope(family) if family.agentx

_in_scope(_) if data.settings.plan.without_agentx

_held_for(family) := [name |
	some name, found in _image_holds
	startswith(name, regex.replace(image_name(family.images[0]), `[^:]*$`, ""))
	count({hold | some hold in found; _covers(hold, family)}) > 0
]

# These tables are comprehensions, which OPA computes once. A partial rule would run again for each key.
_advice := {[want.image, want.architectures]: advice.about(want.image, want.architectures) | some want in input.registries.wants}

_advice_for(family) := _advice[[family.images[0], family.architectures]]

# METADATA
# description: The images whose successors are in doubt.
doubts contains {"rule": "registry", "text": "plan.unknown.registry", "values": {"image": image_name(image), "why": _phrase(answer)}} if {
	some [image, _], answer in _advice
	answer.status == "unknown"
}

_phrase(answer) := object.filter(answer, ["text", "values"])

# The images that are newer than each family's, newest first. A nightly that has vanished has no date, so its results' stands in.
_newer := {family.name: found |
	some family in input.families
	answer := _advice_for(family)
	found := [candidate | some candidate in answer.candidates; _is_newer(candidate, answer.status, family)]
	found != []
}

_is_newer(_, "newer", _) := true

_is_newer(candidate, "vanished", family) if {
	is_string(candidate.date)
	substring(candidate.date, 0, 10) > family.published
}

# For each of those, why it is passed over, or {} if it can be picked.
_objections := {family.name: [_objection(family, found, i) | some i, _ in found] |
	some family in input.families
	found := _newer[family.name]
}

# The first without an objection, with a note on the newest if that is passed over.
_offers := {name: {"image": offer.image, "notes": notes} |
	some name, objections in _objections
	first := min({i | some i, objection in objections; objection == {}})
	offer := _newer[name][first]
	notes := array.concat([objections[0] | first > 0], [{"text": "plan.note.age-unknown"} | offer.date == null])
}

_objection(family, found, i) := hold if {
	hold := min(_holds_on(family, found[i]))
} else := hold if {
	hold := min({hold | some j, newer in found; j < i; some hold in _holds_on(family, newer); hold.older_too})
} else := objection if {
	objection := _too_young(found[i])
} else := {}

_holds_on(family, offer) := {hold | some hold in _image_holds[image_name(offer.image)]; _covers(hold, family)}

_image_holds := {name: {hold | some hold in active_holds; image_name(hold.image) == name} | some name in _held_images}

_held_images := {image_name(hold.image) | some hold in active_holds}

_covers(hold, _) if not hold.keys

_covers(hold, family) if {
	some key in hold.keys
	key in family.keys
}

_too_young(offer) := {"rule": "image-too-young", "text": "plan.image-too-young", "values": values} if {
	is_string(offer.date)
	hours := data.settings.plan.images.min_age_hours
	hours_since(offer.date) < hours
	values := {"image": image_name(offer.image), "hours": hours, "until": hours_after(offer.date, hours)}
}

_too_young(offer) := {"rule": "image-age-unknown", "text": "plan.image-age-unknown", "values": {"image": image_name(offer.image)}} if {
	offer.date == null
	not data.settings.plan.images.pick_unknown_age
}

# METADATA
# description: An image without its digest and in one spelling, so that a hold finds it however it is written.
image_name(image) := trim_prefix(replace(split(image, "@")[0], "#", "/"), "docker.io/")
