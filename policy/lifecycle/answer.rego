package klaud.lifecycle

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

# METADATA
# description: |
#   What the engine asks for: the decision, with its GPU hours and the winner's own record. They are
#   added in this file so that they also reach an overlay's copy of decision.rego or plan.rego.
# entrypoint: true
answer := object.union(decision, {
	"steps": [_with_gpu_hours(step) | some step in array.concat(_own_record, decision.steps)],
	"budget": _gpu_hours,
	"cause": _shown_cause,
	"first_rank": _first_rank,
	"steps_need_evidence": _steps_need_evidence,
	"fields": _fields,
})

default _shown_cause := null

# A rule that names no cause, as an overlay's may, still has the log line of the lost run beside it.
_shown_cause := decision.cause if {
	decision.cause != null
} else := {"class": class, "run": facts.current.id, "attempt": facts.current.attempt, "job": job.name, "failure": job.failure} if {
	arbiter.winner.action != "abort"
	class := min({name | some name, failed in facts.failures; failed.failure})
	job := facts.failures[class]
}

default _first_rank := 0

_first_rank := arbiter.first.rank

# The engine warns of those that nothing reads. The arbiter has added `rule`.
_fields[proposal.rule] contains field if {
	some proposal in decision.proposals
	some field, _ in proposal
	field != "rule"
}

_gpu_hours.gpu_hours := facts.gpu_hours

_gpu_hours.max_gpu_hours := facts.max_gpu_hours

# A wait or a cancel leaves a record only when its rule asks for one.
_own_record := [{"do": "record", "record": object.union(winner.record, entry)} |
	winner := arbiter.winner
	winner.action in {"wait", "cancel"}
	is_object(winner.record)
	count(winner.record) > 0
	entry := {"action": winner.action, "rule": winner.rule, "head": input.pull.head, "time": input.time}
]

_with_gpu_hours(step) := object.union(step, {"record": _gpu_hours}) if {
	step.record
	input.evidence
} else := step

# Steps report on a run that has ended, which takes its jobs and results.
default _steps_need_evidence := false

_steps_need_evidence if {
	decision.steps != []
	facts.live_runs == []
}
