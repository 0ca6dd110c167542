# METADATA
# title: Evals would pass the reviewers' sign-off
# description: >-
#   A score is over results.sign_off.standard_errors standard errors of the difference below its
#   published score, or below the run's best score for the same model, precision and task.
#   InferenceX's reviewers reject that however small the drop is.
# custom:
#   zh:
#     title: 评测能通过审阅者的签核
#     description: |
#       分数低于已发布的分数，或低于本次运行中同一模型、精度和任务的最高分，且差距超过差值标准误的 results.sign_off.standard_errors 倍。
#       无论降幅多小，InferenceX 的审阅者都会拒绝。
package klaud.rules.results.eval_sign_off

import data.klaud.results

findings contains _finding("results.sign-off-published", pair, pair.baseline, {}) if {
	some pair in _scored
	pair in results.compared_evals
	_below(pair.result, pair.baseline)
}

findings contains _finding("results.sign-off-sibling", pair, best.result, {"sibling": best.label}) if {
	some subject in {_subject(pair) | some pair in _scored}
	siblings := [other | some other in _scored; _subject(other) == subject]
	[_, best] := max([[other.result.score, other] | some other in siblings])
	some pair in siblings
	_below(pair.result, best.result)
}

_scored contains pair if {
	some pair in input.results.evals
	pair.result.metric == data.settings.results.sign_off.metric
	is_number(pair.result.score)
}

_subject(pair) := object.filter(pair, ["model", "precision", "task"])

# Rego has no square root, so both sides are squared.
_below(side, reference) if {
	drop := 100 * (reference.score - side.score)
	drop > 0

	errors := data.settings.results.sign_off.standard_errors
	variance := _variance(side, reference) + _variance(reference, side)
	results.exact(drop * drop) > results.exact((errors * errors) * variance)
}

# In squared percentage points. A side that states no size is taken to have the other's.
_variance(side, other) := (1e4 * side.stderr) * side.stderr if {
	side.stderr > 0
} else := ((1e4 * side.score) * (1 - side.score)) / samples if {
	samples := object.get(side, "samples", object.get(other, "samples", 0))
	samples > 0
}

_finding(text, pair, reference, values) := {
	"text": text,
	"values": object.union(values, {
		"eval": pair.label,
		"score": results.shown(100 * pair.result.score),
		"reference": results.shown(100 * reference.score),
		"bound": data.settings.results.sign_off.standard_errors,
	}),
	"configs": pair.configs,
}
