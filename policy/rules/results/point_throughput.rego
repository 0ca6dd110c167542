# METADATA
# title: No point collapses
# description: >-
#   One point's loss of output throughput is an error from results.point.throughput_percent, and
#   a warning from results.point.throughput_warning_percent.
# custom:
#   zh:
#     title: 没有测试点的吞吐量骤降
#     description: |
#       单个测试点的输出吞吐量降幅达到 results.point.throughput_percent 时为错误，达到 results.point.throughput_warning_percent 时为警告。
package klaud.rules.results.point_throughput

import data.klaud.results

findings contains finding if {
	some curve, compared in results.curves
	slower := [[_severity(results.worse(point, "output_tps")), point] | some point in compared]
	some severity in {pair[0] | some pair in slower}
	points := [pair[1] | some pair in slower; pair[0] == severity]

	finding := {
		"text": "results.point-throughput",
		"values": {
			"curve": curve,
			"points": results.worsenings(points, "output_tps"),
			"bound": data.settings.results.point.throughput_percent,
		},
		"configs": results.configs(points),
		"at_most": severity,
	}
}

_severity(loss) := results.severity(loss >= bounds.throughput_percent) if {
	bounds := data.settings.results.point
	loss >= min([bounds.throughput_warning_percent, bounds.throughput_percent])
}
