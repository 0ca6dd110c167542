# METADATA
# title: Every row can be read
# description: >-
#   A row of the results or of the baseline is in no known format, or has a field of the wrong
#   kind, so the gate left it out.
# custom:
#   zh:
#     title: 每行结果都能读取
#     description: 结果或基线中的某一行不属于任何已知格式，或某个字段的类型不对，因此该行未参与判定。
package klaud.rules.results.unreadable

findings contains {"text": "results.unreadable", "values": object.filter(problem, ["source", "detail"])} if {
	some problem in input.results.problems
	problem.kind == "unreadable"
}
