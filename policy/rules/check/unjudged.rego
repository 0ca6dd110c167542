# METADATA
# title: Whatever could not be judged is named
# description: |
#   Warns of each file or config that the other rules could not judge because the base branch is
#   broken there. It is an error if the change edits a file that does not parse and leaves it so.
# custom:
#   zh:
#     title: 列出所有无法判定的内容
#     description: 对因基础分支已损坏而无法由其他规则判定的每个文件或配置给出警告。如果此次修改编辑了无法解析的文件且未修好它，则为错误。
package klaud.rules.check.unjudged

findings contains object.union(fields, {"at_most": _cap[problem.advisory]}) if {
	some problem in input.problems
	problem.rule == "check/unjudged"

	fields := object.filter(problem, ["file", "line", "column", "message", "help", "configs"])
}

_cap := {true: "warning", false: "error"}
