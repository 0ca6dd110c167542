# METADATA
# title: Cancel a run that never got a runner
# description: Applies when no GPU job of a live run has started in time. The run then counts as starved.
# custom:
#   zh:
#     title: 取消始终未分到 runner 的运行
#     description: 当进行中的运行在限定时间内没有任何 GPU 作业启动时适用。该运行随后计为无可用容量。
package klaud.lifecycle.rules.queue_timeout

import data.klaud.lifecycle.facts

# METADATA
# description: A run with any started GPU job is healthy and stays.
proposals contains {
	"rank": facts.rank.queue_timeout,
	"action": "cancel",
	"run": run.id,
	"text": "lifecycle.queue-timeout",
	"values": {"run": run.id, "hours": facts.settings.starved.after_hours},
} if {
	some run in facts.live_runs
	facts.unstarted(run.jobs)
	hours := facts.minutes_since(run.started) / 60
	hours >= facts.settings.starved.after_hours
}
