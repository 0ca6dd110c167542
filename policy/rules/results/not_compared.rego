# METADATA
# title: Every result has a baseline
# description: >-
#   A point or eval was measured, but nothing comparable was published for it, so the gate says
#   nothing about its change.
# custom:
#   zh:
#     title: 每条结果都有基线
#     description: 某个测试点或评测已被测量，但没有发布过可比较的数据，因此无法判断其变化。
package klaud.rules.results.not_compared

import data.klaud.results

findings contains finding if {
	some [curve, reason] in {[item.point.curve, item.reason] | some item in _skipped}
	points := [item.point | some item in _skipped; item.point.curve == curve; item.reason == reason]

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

_skipped := [{"point": point, "reason": _reason(point)} |
	some i, point in input.results.points
	not results.compared[i]
	results.usable(point.result)
]

_reason(point) := "results.other-dataset" if {
	results.other_dataset(point)
} else := "results.other-length" if {
	results.other_length(point)
} else := "results.no-baseline"
