# METADATA
# title: turn
# description: Judges the next family of the queue, given the picks before it.
# schemas:
#   - input: schema.turn
package klaud.plan.turn

# METADATA
# description: |
#   Whether the family is picked, and why. At the rule "untried" the engine reads the family's
#   capacity and baseline, if it can, and asks again.
# entrypoint: true
verdict := {"rule": "refused", "text": "plan.refused", "values": {"why": input.family.trial.refusal}} if {
	input.family.trial.refusal
} else := {"pick": true, "rule": "resume", "text": "plan.resume"} if {
	input.entry.resumes
} else := {"rule": "at-work", "text": "plan.at-work", "values": {"count": _at_work, "limit": input.limits.max_at_work}} if {
	_at_work >= input.limits.max_at_work
} else := min(_cluster_holds) if {
	count(_cluster_holds) > 0
} else := {"rule": "no-capacity", "text": concat(".", ["plan.capacity", _capacity]), "values": {"runners": input.family.runners}} if {
	_lacks_room
} else := {"rule": "untried", "text": "plan.untried"} if {
	not input.family.trial
} else := {"rule": "baseline-unknown", "text": "plan.baseline-unknown"} if {
	not input.family.trial.baseline_points
} else := {"rule": "no-baseline", "text": "plan.no-baseline", "values": _baseline} if {
	_baseline.found < _baseline.needed
} else := {"pick": true, "rule": "pick", "text": _pick_text, "values": _baseline, "notes": array.concat(input.entry.notes, _capacity_note)}

_new_picks := [pick | some pick in input.picked; not pick.resumes]

_at_work := input.limits.at_work + count(_new_picks)

_picks_on(runner) := count([pick | some pick in _new_picks; runner in pick.runners])

_cluster_holds contains limit.hold if {
	some runner in input.family.runners
	limit := input.limits.clusters[runner]
	_picks_on(runner) >= limit.left
}

_capacity := object.get(input.family, "capacity", "")

_lacks_room if _capacity in {"none", "reserved"}

_lacks_room if {
	_capacity == "unknown"
	some runner in input.family.runners
	_picks_on(runner) >= data.settings.plan.capacity.picks_when_unknown
}

_capacity_note := [{"text": "plan.note.capacity-unknown"} | _capacity == "unknown"]

_baseline := {
	"found": input.family.trial.baseline_points,
	"points": input.family.trial.points,
	"needed": min([data.settings.plan.min_baseline_points, max([input.family.trial.points, 1])]),
	"image": split(input.family.images[0], "@")[0],
	"days": object.get(input.entry, "stale_days", 0),
}

default _pick_text := "plan.pick.unpublished"

_pick_text := "plan.pick" if input.family.published
