# METADATA
# title: No point collapses
# description: >-
#   One point's loss of output throughput is an error from results.point.throughput_percent, and
#   a warning from results.point.throughput_warning_percent.
# schemas:
#   - input: schema.check
package klaud.rules.results.point_throughput

import data.klaud.results

findings contains finding if {
	bounds := data.settings.results.point

	some point in results.compared
	loss := results.worse(point, "output_tps")
	loss >= min([bounds.throughput_warning_percent, bounds.throughput_percent])

	finding := {
		"text": "results.point-throughput",
		"values": {
			"point": point.label,
			"percent": results.shown(loss),
			"old": results.shown(point.baseline.metrics.output_tps),
			"new": results.shown(point.result.metrics.output_tps),
			"bound": bounds.throughput_percent,
		},
		"configs": point.configs,
		"at_most": results.severity(loss >= bounds.throughput_percent),
	}
}
