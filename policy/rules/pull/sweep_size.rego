# METADATA
# title: A sweep is of a reasonable size
# description: |
#   The new changelog entries start more benchmark jobs than the setting sweep_size.max_jobs,
#   often through a wildcard that matches too much. This rule needs no --pr.
# custom:
#   zh:
#     title: sweep 规模合理
#     description: 新的变更日志条目启动的基准测试任务数超过了设置 sweep_size.max_jobs，常见原因是通配符匹配过多。此规则不需要 --pr。
package klaud.rules.pull.sweep_size

findings contains finding if {
	limit := data.settings.sweep_size.max_jobs
	input.sweep.jobs > limit

	[_, entry, index] := max([[count(key.head), added.index, key.index] |
		some added in input.changelog.added
		some key in added.keys
		key.field == "config-keys"
	])
	finding := {
		"text": _text[input.sweep.uncounted == []],
		"values": {"jobs": input.sweep.jobs, "limit": limit},
		"file": input.changelog.file,
		"path": [entry, "config-keys", index],
	}
}

_text := {true: "pull.sweep-size", false: "pull.sweep-size.at-least"}
