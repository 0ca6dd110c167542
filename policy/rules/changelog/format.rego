# METADATA
# title: The changelog's bytes are the base's plus new entries
# description: |
#   Finds what InferenceX's own CI rejects: no final newline, a changed non-blank line, or a change that
#   adds no entry and repairs nothing. It only warns of wrong blank lines, separators, tabs and carriage
#   returns. A removed or edited entry is reported by changelog/history instead.
# custom:
#   zh:
#     title: 变更日志的字节等于基础分支的内容加上新条目
#     description: |
#       发现 InferenceX 自己的 CI 会拒绝的情况：末尾没有换行、非空行被修改，或既未添加条目也未修复任何内容。
#       空行、分隔、制表符和回车符等其他字节规则只给出警告。被删除或编辑的条目由 changelog/history 及其例外处理。
package klaud.rules.changelog.format

findings contains finding if {
	some kind in {deviation.kind | some deviation in input.changelog.deviations}

	first := [deviation | some deviation in input.changelog.deviations; deviation.kind == kind][0]
	finding := {
		"text": concat(".", ["changelog", kind]), "values": {"text": first.text},
		"file": input.changelog.file, "line": first.line, "at_most": _cap(kind),
	}
}

findings contains {"text": "changelog.no-entry", "file": input.changelog.file} if {
	input.changelog.changed
	input.changelog.entries_known
	not input.changelog.repairs
	input.layout == input.base_layout
	input.changelog.added == []
	input.changelog.history == []
	not "error" in {_cap(deviation.kind) | some deviation in input.changelog.deviations}
}

_cap(kind) := "error" if {
	kind in data.settings.changelog.blocking_deviations
} else := "warning"
