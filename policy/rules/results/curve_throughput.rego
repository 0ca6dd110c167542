# METADATA
# title: A curve keeps its throughput
# description: >-
#   Finds a curve (one workload, topology and offload mode) whose median loss of output throughput is
#   results.curve.throughput_percent or more. A curve of fewer than results.curve.min_points compared
#   points only warns.
package klaud.rules.results.curve_throughput

import data.klaud.results

findings contains object.union(finding, {"text": "results.curve-throughput"}) if {
	some name, _ in results.curves
	finding := results.curve_finding(name, "output_tps", data.settings.results.curve.throughput_percent)
}
