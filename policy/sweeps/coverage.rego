# METADATA
# description: Says how far a run's results go, which is what decides whether it can pass for a final sweep.
# schemas:
#   - input: schema.check
package klaud.sweeps.coverage

import data.klaud.results

# METADATA
# description: Whether the run was cut to a short profile, and the labels of what it has and lacks.
# entrypoint: true
summary := {
	"short": results.short_run,
	"measured": [point.label | some point in input.results.points; results.usable(point.result)],
	"unmeasured": _unmeasured,
	"uncovered": array.flatten([_unmeasured, _short_points, _unscored]),
}

_unmeasured := [point.label | some point in input.results.points; point.configs != []; not _has_result(point)]

_has_result(point) if results.usable(point.result)

_short_points := [point.label |
	results.short_run
	some point in input.results.points
	point.scenario == "agentic-coding"
	_has_result(point)
]

_unscored := [eval.label | some eval in input.results.evals; eval.configs != []; not _has_score(eval)]

_has_score(eval) if is_number(eval.result.score)
