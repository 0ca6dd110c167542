# METADATA
# title: Every point has one row
# description: >-
#   Two rows give different numbers for one point or eval, and the newer was used; or several
#   recipes share one identity on the dashboard. Superseded baseline rows are counted in a notice.
# custom:
#   zh:
#     title: 每个测试点只有一行结果
#     description: 同一测试点或评测有两行数值不同的结果，已采用较新的一行；或者多个配方在仪表盘上共用同一标识。被取代的基线行会在一条提示中计数。
package klaud.rules.results.duplicate

findings contains {"text": "results.duplicate", "values": object.filter(problem, ["source", "detail"])} if {
	some problem in input.results.problems
	problem.kind == "duplicate"
	not problem.baseline
}

findings contains {"text": "results.superseded", "values": {"rows": count(rows)}, "at_most": "notice"} if {
	rows := [problem | some problem in input.results.problems; problem.kind == "duplicate"; problem.baseline]
	rows != []
}

findings contains {"text": "results.ambiguous", "values": {"point": point.label}, "configs": point.configs} if {
	some point in input.results.points
	point.ambiguous
}
