package klaud.plan

# The newest image that is neither held nor too young, with notes on those before it and on its age.
_offer(family) := {"image": offer.image, "notes": array.concat(array.slice(_passed_over(family), 0, min([first, 1])), _age_note(offer))} if {
	first := min({i | some i, _ in family.newer; not _objection(family, i)})
	offer := family.newer[first]
}

_passed_over(family) := [_objection(family, i) | some i, _ in family.newer]

_objection(family, i) := hold if {
	hold := min(_holds_on(family, family.newer[i]))
} else := hold if {
	hold := min({hold | some j, newer in family.newer; j < i; some hold in _holds_on(family, newer); hold.older_too})
} else := _too_young(family.newer[i])

_holds_on(family, offer) := {hold | some hold in _image_holds[image_name(offer.image)]; _covers(hold, family)}

_image_holds[image_name(hold.image)] contains hold if some hold in active_holds

_covers(hold, _) if not hold.keys

_covers(hold, family) if {
	some key in hold.keys
	key in family.keys
}

_too_young(offer) := {"rule": "image-too-young", "text": "plan.image-too-young", "values": values} if {
	hours := data.settings.plan.images.min_age_hours
	hours_since(offer.date) < hours
	values := {"image": image_name(offer.image), "hours": hours, "until": hours_after(offer.date, hours)}
}

_too_young(offer) := {"rule": "image-age-unknown", "text": "plan.image-age-unknown", "values": {"image": image_name(offer.image)}} if {
	not data.settings.plan.images.pick_unknown_age
	not offer.date
}

_age_note(offer) := [{"text": "plan.note.age-unknown"} | not offer.date]

# METADATA
# description: An image without its digest and in one spelling, so that a hold finds it however it is written.
image_name(image) := trim_prefix(replace(split(image, "@")[0], "#", "/"), "docker.io/")
