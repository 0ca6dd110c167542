# METADATA
# title: No point's latency jumps
# description: >-
#   One point's mean TPOT rose by results.point.tpot_percent, or its mean TTFT by
#   results.point.ttft_percent. Single points are noisy, so by default this only warns.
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
