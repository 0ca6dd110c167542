# METADATA
# title: A curve keeps its throughput
# description: >-
#   Finds a curve (one workload, topology and offload mode) whose median loss of output throughput is
#   results.curve.throughput_percent or more. A curve of fewer than results.curve.min_points compared
#   points only warns.
# custom:
#   zh:
#     title: 曲线的吞吐量没有下降
#     description: |
#       沿一条曲线（同一负载、拓扑和卸载模式），输出吞吐量变化的中位数不超过 results.curve.throughput_percent。
#       参与比较的测试点少于 results.curve.min_points 的曲线只给出警告。
package klaud.rules.results.curve_throughput

import data.klaud.results

findings contains object.union(finding, {"text": "results.curve-throughput"}) if {
	some name, _ in results.curves
	finding := results.curve_finding(name, "output_tps", data.settings.results.curve.throughput_percent)
}
