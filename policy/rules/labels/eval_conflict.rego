# METADATA
# title: Eval labels are not combined with entries that run no evals
# description: |
#   Finds all-evals or evals-only on a pull request with a no-evals or retired entry, which
#   InferenceX's sweep rejects.
package klaud.rules.labels.eval_conflict

findings contains finding if {
	some label in input.pull.labels
	label in data.settings.labels.eval_modifiers

	some entry in input.changelog.added
	some mode in ["no-evals", "retired"]
	entry.value[mode]

	finding := {
		"text": "labels.eval-conflict", "values": {"label": label, "mode": mode},
		"file": input.changelog.file, "path": [entry.index, mode],
	}
}
