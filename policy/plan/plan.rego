# METADATA
# title: plan
# description: |
#   Ranks the families of a fleet snapshot. A family with an obstacle is skipped. The others form a
#   queue, and klaud.plan.turn then judges them one after another, since each pick takes a place and nodes.
# schemas:
#   - input: schema.fleet
package klaud.plan

# METADATA
# description: What the engine asks for. Families are given by their place in input.families.
# entrypoint: true
ranking := {
	"queue": [pair[1] | some pair in sort([[_sort_key(entry), entry] | some entry in _entries])],
	"skipped": _skipped,
	"holds": active_holds,
	"doubts": doubts,
	"limits": limits,
}

_skipped := [object.union_n([_first(_obstacles[family.name]), _staleness(family), {"family": i}]) |
	some i, family in input.families
	not _resumable[family.name]
]

# A table, which OPA computes once. A partial rule would run again for each family.
_obstacles := {name: found | some name, found in obstacles}

# An obstacle without a rank, such as an overlay's, comes first.
_first(found) := min([[object.get(obstacle, "rank", 0), obstacle] | some obstacle in found])[1]

_entries contains object.union(_staleness(family), {"family": i, "image": offer.image, "notes": offer.notes, "resumes": false}) if {
	some i, family in input.families
	not _obstacles[family.name]
	offer := _offers[family.name]
}

_entries contains object.union(_staleness(family), {"family": i, "image": image, "notes": [], "resumes": true}) if {
	some i, family in input.families
	image := _resumable[family.name]
}

_sort_key(entry) := [
	{true: 0, false: 1}[entry.resumes],
	[_criterion(name, entry) | some name in data.settings.plan.order],
	entry.family,
]

_criterion("idle", entry) := max({0} | {input.runners[runner].idle_rank | some runner in input.families[entry.family].runners})

_criterion("stale", entry) := 0 - object.get(entry, "stale_days", 0)

_staleness(family) := {"stale_days": max([0, floor(hours_since(sprintf("%sT00:00:00Z", [family.published])) / 24)])} if {
	family.published
} else := {}

_now := time.parse_rfc3339_ns(input.time)

# METADATA
# description: The hours from a moment to the snapshot's time.
hours_since(moment) := (_now - time.parse_rfc3339_ns(moment)) / 3600000000000

# METADATA
# description: The moment some hours after another, in RFC 3339.
hours_after(moment, hours) := time.format(time.parse_rfc3339_ns(moment) + (round(hours * 3600) * 1000000000))

# METADATA
# description: A runner label without "cluster:".
cluster_name(label) := trim_prefix(label, "cluster:")
