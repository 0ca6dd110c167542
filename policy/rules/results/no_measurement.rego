# METADATA
# title: Every result holds a measurement
# description: >-
#   A point's row says that it failed or shows no output throughput, or an eval's row has no
#   score. It only warns where there is no baseline to fall from.
# custom:
#   zh:
#     title: 每条结果都包含测量值
#     description: 某个测试点的结果行表明它已失败或没有输出吞吐量，或者某项评测的结果行没有分数。没有可供比较的基线时只给出警告。
package klaud.rules.results.no_measurement

import data.klaud.results

findings contains _finding("results.no-throughput", point) if {
	some point in input.results.points
	point.result
	not results.usable(point.result)

	# That has a rule of its own, which says more.
	not results.too_many_errors(point.result)
}

findings contains _finding("results.no-score", pair) if {
	some pair in input.results.evals
	pair.result
	not pair.result.score
}

_finding(text, pair) := {
	"text": text,
	"values": {"label": pair.label},
	"configs": pair.configs,
	"at_most": results.severity(_had_baseline(pair)),
}

default _had_baseline(_) := false

_had_baseline(pair) if results.usable(pair.baseline)

_had_baseline(pair) if pair.baseline.score
