# METADATA
# title: No point's latency jumps
# description: >-
#   One point's mean TPOT rose by results.point.tpot_percent, or its mean TTFT by
#   results.point.ttft_percent. Single points are noisy, so by default this only warns.
# schemas:
#   - input: schema.check
package klaud.rules.results.point_latency

import data.klaud.results

findings contains finding if {
	bounds := data.settings.results.point

	some point in results.compared
	some [metric, shown, bound] in [
		["mean_tpot_ms", "TPOT", bounds.tpot_percent],
		["mean_ttft_ms", "TTFT", bounds.ttft_percent],
	]

	rise := results.worse(point, metric)
	rise >= bound

	finding := {
		"text": "results.point-latency",
		"values": {
			"point": point.label,
			"metric": shown,
			"percent": results.shown(rise),
			"old": results.shown(point.baseline.metrics[metric]),
			"new": results.shown(point.result.metrics[metric]),
		},
		"configs": point.configs,
	}
}
