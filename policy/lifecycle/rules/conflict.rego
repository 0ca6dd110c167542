# METADATA
# title: Escalate a conflict with main
# description: Applies when the branch conflicts with main in a file other than the changelog.
# custom:
#   zh:
#     title: 与 main 冲突时上报
#     description: 当分支与 main 在 changelog 以外的文件中冲突时适用。
package klaud.lifecycle.rules.conflict

import data.klaud.lifecycle.facts

# METADATA
# description: Only the changelog has a mechanical resolution.
proposals contains {
	"rank": facts.rank.conflict,
	"action": "escalate",
	"text": "lifecycle.conflict",
	"values": {"files": concat(", ", files)},
} if {
	files := [file | some file in input.evidence.main.conflicts; file != input.evidence.changelog.file]
	count(files) > 0
}
