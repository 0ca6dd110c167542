# METADATA
# title: Every result has a baseline
# description: >-
#   A point or eval was measured, but nothing comparable was published for it, so the gate says
#   nothing about its change.
package klaud.rules.results.not_compared

import data.klaud.results

findings contains finding if {
	some curve, reason
	points := _skipped[curve][reason]

	finding := {
		"text": reason,
		"values": {"curve": curve, "points": results.concurrencies(points)},
		"configs": results.configs(points),
	}
}

findings contains finding if {
	some pair in input.results.evals
	pair.result.score
	not pair in results.compared_evals

	finding := {"text": "results.no-eval-baseline", "values": {"eval": pair.label}, "configs": pair.configs}
}

_skipped[point.curve][reason] contains point if {
	some i, point in input.results.points
	results.usable(point.result)
	not results.compared[i]

	reason := _reason(point)
}

_reason(point) := "results.other-dataset" if {
	results.other_dataset(point)
} else := "results.other-length" if {
	results.other_length(point)
} else := "results.no-baseline"
