# METADATA
# title: Wait for a run to end
# description: Applies when a run of ours is queued or running, or has only just been asked for.
# custom:
#   zh:
#     title: 等待运行结束
#     description: 当我们的某个运行正在排队、正在进行或刚刚发出请求时适用。
package klaud.lifecycle.rules.run_live

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: GitHub lists the run.
proposals contains {
	"rank": facts.rank.run_live,
	"action": "wait",
	"text": "lifecycle.run-live",
	"values": {"run": run.id, "attempt": run.attempt},
} if {
	run := facts.live_runs[0]
}

# METADATA
# description: We asked for a run, and run lists lag.
proposals contains {
	"rank": facts.rank.run_live + 1,
	"action": "wait",
	"until": facts.minutes_after(facts.pending_launch.time, settings.launch.grace_minutes),
	"text": "lifecycle.launch-pending",
	"values": {"action": facts.pending_launch.action, "minutes": settings.launch.grace_minutes},
} if {
	facts.pending_launch
}
