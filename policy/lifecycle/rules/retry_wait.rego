# METADATA
# title: Let time pass before a retry
# description: Applies when a retry is due and the run has only just ended, so that one outage or rate limit cannot spend every retry.
# custom:
#   zh:
#     title: 重试前先等待
#     description: 当需要重试而运行刚刚结束时适用，以免一次故障或限流耗尽所有重试。
package klaud.lifecycle.rules.retry_wait

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: The wait is not over. A retry beyond the listed waits takes the last one.
replacements contains {
	"rank": facts.rank.retry_wait,
	"action": "wait",
	"until": until,
	"text": "lifecycle.retry-wait",
	"values": {"run": facts.current.id, "retry": used + 1, "minutes": minutes, "until": facts.readable_time(until)},
} if {
	arbiter.first.action == "retry"
	used := count(facts.head_retries)
	waits := facts.settings.retries.wait_minutes
	minutes := waits[min([used, count(waits) - 1])]
	until := facts.minutes_after(facts.current_ended, minutes)
	facts.is_before(until)
}
