# METADATA
# title: Eval labels are not combined with entries that run no evals
# description: |
#   Finds all-evals or evals-only on a pull request with a no-evals or retired entry, which
#   InferenceX's sweep rejects.
# custom:
#   zh:
#     title: 评测标签不与不运行评测的条目同用
#     description: 发现含 no-evals 条目或停用条目的 PR 带有 all-evals 或 evals-only 标签，InferenceX 的 sweep 会拒绝这种组合。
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
