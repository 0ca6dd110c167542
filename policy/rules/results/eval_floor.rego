# METADATA
# title: Evals stay above their floor
# description: >-
#   Finds a score below its floor. The floor is the model's in the repository's thresholds.yaml, or else
#   the task's default there, or else results.eval.unlisted_floor. Without that file,
#   results.eval.floors applies. It needs no baseline.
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
