package klaud.plan

# METADATA
# description: |
#   Why a family is not picked, by its name. An obstacle has a `rule`, and a `text` with `values` or a
#   `reason` in place. The one with the lowest `rank` is shown. An overlay can add more.
# scope: document
obstacles[family.name] contains {"rank": 1, "rule": "unreadable", "text": "plan.unreadable"} if {
	some family in input.families
	"" in family.images
}

obstacles[family.name] contains {"rank": 2, "rule": "not-agentx", "text": "plan.not-agentx"} if {
	some family in input.families
	not _in_scope(family)
}

obstacles[family.name] contains {"rank": 3, "rule": "excluded", "text": "plan.excluded", "values": {"pattern": pattern}} if {
	some pattern in data.settings.plan.exclude
	some family in input.families
	some key in family.keys
	glob.match(pattern, null, key)
}

obstacles[name] contains {"rank": 4, "rule": "open-candidate", "text": "plan.open-candidate", "values": values} if {
	some candidate in _open_candidates
	values := {"pull": candidate.number, "stage": candidate.stage}
	some key in candidate.keys
	name := _family_of[key]
}

obstacles[name] contains {"rank": 5, "rule": "claimed", "text": _claim_text(claim), "values": values} if {
	some claim in input.claims
	values := object.filter(claim, ["branch", "pull"])
	some key in claim.keys
	name := _family_of[key]
}

obstacles[name] contains {"rank": 6, "rule": "open-pull", "text": "plan.open-pull", "values": values} if {
	some pull in _active_pulls
	some key in pull.keys
	values := {"pull": pull.number, "key": key}
	name := _family_of[key]
}

obstacles[name] contains {"rank": 7, "rule": "open-pull", "text": "plan.open-pull.recipe", "values": values} if {
	data.settings.plan.overlap.recipes
	some pull in _active_pulls
	some key in pull.recipe_keys
	values := {"pull": pull.number, "key": key}
	name := _family_of[key]
}

obstacles[family.name] contains {"rank": 8, "rule": "mixed-images", "text": "plan.mixed-images", "values": {"images": family.images}} if {
	some family in input.families
	count(family.images) > 1
}

obstacles[family.name] contains object.union(_why_no_image(family), {"rank": 9}) if {
	some family in input.families
	not _newer[family.name]
}

obstacles[name] contains object.union(hold, {"rank": 10}) if {
	some hold in active_holds
	not hold.image
	some key in hold.keys
	name := _family_of[key]
}

obstacles[name] contains object.union(objections[0], {"rank": 11}) if {
	some name, objections in _objections
	not _offers[name]
}

obstacles[family.name] contains {"rank": 12, "rule": "open-pull", "text": "plan.open-pull.unread", "values": values} if {
	some pull in _active_pulls
	some file in pull.unread
	values := {"pull": pull.number, "file": file}
	some family in input.families
	family.file == file
}

obstacles[family.name] contains {"rank": 13, "rule": "branch", "text": "plan.branch", "values": {"branch": family.branch}} if {
	some family in input.families
}

obstacles[family.name] contains {"rank": 14, "rule": "baseline-unknown", "text": "plan.baseline-unknown"} if {
	some unknown in input.unknown
	unknown.fact == "dashboard"
	some family in input.families
}

obstacles[family.name] contains {"rank": 14, "rule": "holds-unknown", "text": "plan.holds-unknown"} if {
	some unknown in input.unknown
	unknown.fact == "comments"
	some family in input.families
}

obstacles[family.name] contains {"rank": 15, "rule": "no-baseline", "text": "plan.no-baseline.unpublished"} if {
	data.settings.plan.min_baseline_points > 0
	some family in input.families
	not family.published
}

obstacles[family.name] contains {"rank": 16, "rule": "awaiting-person", "text": "plan.awaiting-person", "values": values} if {
	some file in {family.file | some family in input.families}
	values := {"file": file, "count": count(_awaiting_person(file)), "limit": data.settings.plan.max_awaiting_person}
	values.count >= values.limit
	some family in input.families
	family.file == file
}

# An open candidate is an earlier obstacle, so this pull request has ended.
_claim_text(claim) := "plan.claimed.ended" if {
	claim.pull
} else := "plan.claimed"

_why_no_image(family) := {"rule": rule, "text": concat(".", ["plan", rule]), "values": {"why": _phrase(answer)}} if {
	answer := _advice_for(family)
	rule := {true: "image-unknown", false: "no-newer-image"}[answer.status == "unknown"]
} else := {"rule": "image-unknown", "text": "plan.image-unknown.not-asked"}

_family_of := {key: family.name |
	some family in input.families
	some key in family.keys
}

_active_pulls := [pull | some pull in input.pulls; not _abandoned(pull)]

_abandoned(pull) if {
	days := data.settings.plan.overlap.max_idle_days
	days > 0
	hours_since(pull.updated) > days * 24
}
