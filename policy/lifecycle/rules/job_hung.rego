# METADATA
# title: Cancel a run with a hung job
# description: Applies when every running job has taken far longer than the finished jobs of its kind. Those jobs then count as failed.
# custom:
#   zh:
#     title: 作业卡住时取消运行
#     description: 当仍在运行的作业都远远超过已完成的同类作业的用时时适用。这些作业随后计为失败。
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
