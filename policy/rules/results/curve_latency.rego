# METADATA
# title: A curve keeps its latency
# description: >-
#   Finds a curve whose median change in mean TPOT, or in a dashboard axis that both sides have, is
#   worse by results.curve.latency_percent or more. A curve of fewer than results.curve.min_points
#   compared points only warns.
# custom:
#   zh:
#     title: 曲线的延迟没有变差
#     description: |
#       沿一条曲线，平均 TPOT 以及双方都有的每个仪表盘坐标轴，其变化的中位数不超过 results.curve.latency_percent。
#       参与比较的测试点少于 results.curve.min_points 的曲线只给出警告。
package klaud.rules.results.curve_latency

import data.klaud.results

findings contains object.union(finding, {"text": "results.curve-latency", "values": {"metric": shown}}) if {
	some name, _ in results.curves
	some metric, shown in object.union(results.axes, {"mean_tpot_ms": "TPOT"})
	finding := results.curve_finding(name, metric, data.settings.results.curve.latency_percent)
}
