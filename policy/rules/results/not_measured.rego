# METADATA
# title: Every point was measured
# description: >-
#   A config's point or eval has no result, or the baseline has a point on a measured curve that
#   the run lacks. Published rows of other curves are counted in a notice.
# custom:
#   zh:
#     title: 每个测试点都已测量
#     description: 配置的某个测试点或评测没有结果，或者基线在已测量的曲线上有本次运行缺少的测试点。其他曲线已发布的行会在一条提示中计数。
package klaud.rules.results.not_measured

import data.klaud.results

findings contains finding if {
	some curve in {point.curve | some point in _missing}
	points := [point | some point in _missing; point.curve == curve]
	finding := {
		"text": "results.not-measured",
		"values": {"curve": curve, "points": results.concurrencies(points)},
		"configs": results.configs(points),
	}
}

findings contains {"text": "results.eval-not-run", "values": {"eval": pair.label}, "configs": pair.configs} if {
	some pair in input.results.evals
	not pair.result
	pair.configs != []
}

findings contains {"text": "results.unused-baseline", "values": {"rows": rows}, "at_most": "notice"} if {
	points := [point | some point in input.results.points; not point.result; not _wanted(point)]
	evals := [pair | some pair in input.results.evals; not pair.result; pair.configs == []]
	rows := count(points) + count(evals)
	rows > 0
}

_missing contains point if {
	some point in input.results.points
	not point.result
	_wanted(point)
}

_wanted(point) if point.configs != []

_wanted(point) if point.curve in _measured_curves

_measured_curves contains point.curve if {
	some point in input.results.points
	point.result
}
