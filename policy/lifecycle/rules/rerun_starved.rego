# METADATA
# title: Rerun jobs that found no capacity
# description: Applies when the run found no capacity, and that has not happened too often in a row. It costs no budget.
# custom:
#   zh:
#     title: 重跑没有分到容量的作业
#     description: 当运行没有可用容量，且连续发生的次数未达上限时适用。它不消耗预算。
package klaud.lifecycle.rules.rerun_starved

import data.klaud.lifecycle.facts

# METADATA
# description: It has not happened too often in a row.
proposals contains {
	"rank": facts.rank.rerun_starved,
	"action": "rerun",
	"cause": "capacity",
	"text": "lifecycle.rerun-starved",
	"values": {"attempt": facts.current.attempt},
} if {
	facts.failures.capacity
	facts.starved_in_a_row < facts.settings.starved.max_in_a_row
}
