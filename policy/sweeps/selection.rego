# METADATA
# description: Narrows the points and evals of some configs to those that a change's entries ask for.
package klaud.sweeps.selection

# METADATA
# description: What a sweep of the change is expected to measure.
# entrypoint: true
plan := {
	"points": [point | some point in input.head.points; _asked_for(point, _flags_that_skip(point))],
	"evals": [eval | some eval in input.head.evals; _asked_for(eval, {"no-evals", "append-only"})],
}

_flags_that_skip(point) := {"evals-only", "all-evals", "append-only"} if {
	_identity(point) in _old_points
} else := {"evals-only", "all-evals"}

_old_points contains _identity(point) if some point in input.base.points

_identity(point) := object.remove(point, ["smoke"])

_asked_for(point, skipping_flags) if {
	some entry in input.entries
	some pattern in entry.keys
	pattern.field == "config-keys"
	point.config in pattern.head

	point.scenario in object.get(entry.value, "scenario-type", data.settings.changelog.default_scenarios)

	every flag in skipping_flags {
		not entry.value[flag]
	}
}
