# METADATA
# title: Requests succeed
# description: >-
#   Finds a point at which more than results.point.request_errors_percent of the requests fail after the
#   warm-up. It needs no baseline.
# custom:
#   zh:
#     title: 请求能够成功
#     description: 不计预热阶段，一个测试点失败的请求最多占 results.point.request_errors_percent。此规则不需要基线。
package klaud.rules.results.request_errors

import data.klaud.results

findings contains finding if {
	some point in input.results.points
	results.too_many_errors(point.result)

	requests := point.result.requests
	finding := {
		"text": "results.request-errors",
		"values": {
			"point": point.label,
			"failed": requests.failed,
			"total": requests.total,
			"percent": results.shown((100 * requests.failed) / requests.total),
			"bound": data.settings.results.point.request_errors_percent,
		},
		"configs": point.configs,
	}
}
