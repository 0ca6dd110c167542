# METADATA
# title: queue-timeout
# description: Cancel a run that no GPU runner has taken in time. It then counts as starved.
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
