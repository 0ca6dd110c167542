# METADATA
# title: job-hung
# description: Cancel a run whose only running jobs are far past their finished siblings. They then count as failed.
package klaud.lifecycle.rules.job_hung

import data.klaud.lifecycle.facts

# METADATA
# description: GitHub cancels only whole runs, so this waits until no healthy job would be lost.
proposals contains {
	"rank": facts.rank.job_hung,
	"action": "cancel",
	"run": run.id,
	"record": _once({"run": run.id, "attempt": run.attempt, "cause": "hung", "jobs": sort([job.id | some job in hung])}),
	"text": "lifecycle.job-hung",
	"values": {"run": run.id, "job": hung[0].name, "minutes": hung[0].minutes, "usual": hung[0].usual},
} if {
	some run in facts.live_runs
	hung := facts.hung_jobs(run)
	count(hung) > 0
	count(hung) == count(facts.running_jobs(run))
}

_once(record) := {} if {
	object.filter(facts.latest, ["run", "attempt", "cause"]) == object.remove(record, ["jobs"])
} else := record
