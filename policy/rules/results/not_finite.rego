# METADATA
# title: Every number is finite
# description: >-
#   A metric, score or count of the results or of the baseline is NaN or infinite. The gate cannot
#   judge that number, and still judges the rest of its row.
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
