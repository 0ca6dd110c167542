# METADATA
# title: Merge main into the branch
# description: Applies when the branch conflicts with main, or main changed the family's points or recipes.
# custom:
#   zh:
#     title: 将 main 合并到分支
#     description: 当分支与 main 冲突，或 main 修改了该配置族的测试点或配方时适用。
package klaud.lifecycle.rules.sync

import data.klaud.lifecycle.facts

# METADATA
# description: What a sweep measures has changed.
proposals contains {
	"rank": facts.rank.sync,
	"action": "sync",
	"text": "lifecycle.sync.inputs",
} if {
	input.evidence.main.changes_inputs
}

# METADATA
# description: The branch conflicts, and any sweep stays valid.
proposals contains {
	"rank": facts.rank.sync,
	"action": "sync",
	"keeps_sweep": true,
	"text": "lifecycle.sync.conflict",
} if {
	count(input.evidence.main.conflicts) > 0
	not input.evidence.main.changes_inputs
}
