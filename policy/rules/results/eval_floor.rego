# METADATA
# title: Evals stay above their floor
# description: >-
#   Finds a score below its floor. The floor is the model's in the repository's thresholds.yaml, or else
#   the task's default there, or else results.eval.unlisted_floor. Without that file,
#   results.eval.floors applies. It needs no baseline.
# custom:
#   zh:
#     title: 评测分数不低于下限
#     description: |
#       分数不得低于仓库 thresholds.yaml 中的下限：依次取模型的下限、任务的默认下限和 results.eval.unlisted_floor。
#       没有该文件时使用 results.eval.floors。此规则不需要基线。
package klaud.rules.results.eval_floor

import data.klaud.results

findings contains finding if {
	some pair in input.results.evals
	lowest := _floor(pair, input.results, data.settings.results.eval)
	pair.result.score < lowest

	finding := {
		"text": "results.eval-floor",
		"values": {
			"eval": pair.label,
			"score": results.shown(100 * pair.result.score),
			"floor": results.shown(100 * lowest),
		},
		"configs": pair.configs,
	}
}

_floor(pair, results, settings) := lowest if {
	lowest := results.floors.models[pair.model][pair.task]
} else := lowest if {
	lowest := results.floors["default"][pair.task]
} else := settings.unlisted_floor if {
	results.floors
} else := settings.floors[pair.task]
