# METADATA
# title: Every point has one row
# description: >-
#   Two rows give different numbers for one point or eval, and the newer was used; or several
#   recipes share one identity on the dashboard. Superseded baseline rows are counted in a notice.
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
