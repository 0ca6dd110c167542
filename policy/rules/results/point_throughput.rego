# METADATA
# title: No point collapses
# description: >-
#   One point's loss of output throughput is an error from results.point.throughput_percent, and
#   a warning from results.point.throughput_warning_percent.
package klaud.rules.results.point_throughput

import data.klaud.results

findings contains finding if {
	some curve, severity
	points := _slower[curve][severity]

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

_slower[point.curve][severity] contains point if {
	bounds := data.settings.results.point

	some point in results.compared
	loss := results.worse(point, "output_tps")
	loss >= min([bounds.throughput_warning_percent, bounds.throughput_percent])

	severity := results.severity(loss >= bounds.throughput_percent)
}
