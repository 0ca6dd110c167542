# METADATA
# title: Every number is finite
# description: >-
#   A metric, score or count of the results or of the baseline is NaN or infinite. The gate cannot
#   judge that number, and still judges the rest of its row.
# custom:
#   zh:
#     title: 每个数值都是有限的
#     description: 结果或基线中的某个指标、分数或计数是 NaN 或无穷大。该数值无法判定，同一行的其余数值仍会判定。
package klaud.rules.results.not_finite

findings contains finding if {
	some pairs in [input.results.points, input.results.evals]
	some pair in pairs
	some side, text in {"result": "results.not-finite", "baseline": "results.not-finite-baseline"}

	finding := {
		"text": text,
		"values": {"label": pair.label, "fields": pair[side].not_finite},
		"configs": pair.configs,
	}
}
