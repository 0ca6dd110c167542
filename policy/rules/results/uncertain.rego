# METADATA
# title: The newest row of every point is known
# description: >-
#   The check of a live pull request could not tell, within its API calls, which row of a rerun is the
#   newest, or whether a sweep's aggregate is complete and current.
# custom:
#   zh:
#     title: 能确定每个测试点的最新结果行
#     description: 对在线 PR 的检查在其 API 调用额度内，无法确定重跑后哪一行最新，或无法确认 sweep 的汇总产物完整且未过时。
package klaud.rules.results.uncertain

findings contains {"text": "results.unordered", "values": {"points": count(points), "point": min(points)}} if {
	points := {problem.detail | some problem in input.results.problems; problem.kind == "unordered"}
	count(points) > 0
}

findings contains {"text": "results.unconfirmed", "values": {"source": problem.source}} if {
	some problem in input.results.problems
	problem.kind == "unconfirmed"
}
