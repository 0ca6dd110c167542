# METADATA
# title: Evals keep their score
# description: >-
#   An eval with results.eval.min_samples or more samples lost at least results.eval.drop_pp
#   percentage points, and at least results.eval.standard_errors standard errors of the
#   difference.
# custom:
#   zh:
#     title: 评测分数没有下降
#     description: |
#       样本数不少于 results.eval.min_samples 的评测下降了至少 results.eval.drop_pp 个百分点，且降幅至少为差值标准误的 results.eval.standard_errors 倍。
package klaud.rules.results.eval_drop

import data.klaud.results

findings contains finding if {
	bounds := data.settings.results.eval

	some pair in results.compared_evals
	old_samples := _samples(pair.baseline, pair.result)
	new_samples := _samples(pair.result, pair.baseline)
	min([old_samples, new_samples]) >= bounds.min_samples

	drop := results.exact(100 * (pair.baseline.score - pair.result.score))
	drop >= bounds.drop_pp

	# Rego has no square root, so both sides are squared.
	variance := _variance(pair.baseline, old_samples) + _variance(pair.result, new_samples)
	results.exact(drop * drop) >= results.exact((bounds.standard_errors * bounds.standard_errors) * variance)

	finding := {
		"text": "results.eval-drop",
		"values": {
			"eval": pair.label,
			"drop": results.shown(drop),
			"old": results.shown(100 * pair.baseline.score),
			"new": results.shown(100 * pair.result.score),
			"samples": new_samples,
		},
		"configs": pair.configs,
	}
}

# A side that does not state its size is taken to have run the same questions as the other.
_samples(side, other) := object.get(side, "samples", object.get(other, "samples", 0))

# In squared percentage points: as the eval reported it, or else the binomial's.
_variance(side, samples) := (1e4 * side.stderr) * side.stderr if {
	side.stderr > 0
} else := ((1e4 * side.score) * (1 - side.score)) / samples
