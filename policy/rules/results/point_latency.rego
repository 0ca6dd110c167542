# METADATA
# title: No point's latency jumps
# description: >-
#   One point's mean TPOT rose by results.point.tpot_percent, or its mean TTFT by
#   results.point.ttft_percent. Single points are noisy, so by default this only warns.
# custom:
#   zh:
#     title: 没有测试点的延迟骤增
#     description: |
#       某个测试点的平均 TPOT 上升达到 results.point.tpot_percent，或平均 TTFT 上升达到 results.point.ttft_percent。
#       单个测试点噪声较大，因此默认只给出警告。
package klaud.rules.results.point_latency

import data.klaud.results

findings contains finding if {
	bounds := data.settings.results.point

	some curve, points in results.curves
	some [metric, shown, bound] in [
		["mean_tpot_ms", "TPOT", bounds.tpot_percent],
		["mean_ttft_ms", "TTFT", bounds.ttft_percent],
	]

	slower := [point | some point in points; results.worse(point, metric) >= bound]
	slower != []

	finding := {
		"text": "results.point-latency",
		"values": {"curve": curve, "metric": shown, "points": results.worsenings(slower, metric)},
		"configs": results.configs(slower),
	}
}
