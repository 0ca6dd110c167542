# METADATA
# title: run-live
# description: Wait while a run of ours is queued or running.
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
