package klaud.lifecycle.plan

import data.klaud.lifecycle.facts

# The current attempt's comment is written when its status is not the one on show.
_report := [step |
	some step in _final_report
	not object.filter(step.report, ["run", "attempt", "status"]) in _current_reports
]

_final_report := [{"do": "report", "report": object.union_n([attempt, _title, _replaces])} |
	attempt := {"run": facts.current.id, "attempt": facts.current.attempt, "status": _attempt_status}
	_reportable
]

# A preemption says nothing about the image, so the next attempt takes over its comment.
default _replaces := {}

_replaces := {"replaces": shown.attempt} if {
	[_, shown] := max([[report.attempt, report] | some report in input.reports; report.run == facts.current.id])
	shown.attempt < facts.current.attempt
	answers := {record.action | some record in facts.actions; record.run == shown.run; record.attempt >= shown.attempt}
	not "retry" in answers
	_interrupted(shown, answers)
}

# The scheduler reruns too, sometimes before we have seen the attempt end.
_interrupted(shown, _) if shown.status in {"cancelled", "running"}

_interrupted(_, answers) if "rerun" in answers

# While we wait, only a live attempt has news: an ended one is reported by the action that follows it.
_reportable if winner.action != "wait"

_reportable if {
	facts.current.status != "completed"
	not _relaunched
}

# The ledger already shows an attempt that we started again, so its comment can wait for its end.
_relaunched if {
	some record in facts.actions
	record.action in {"retry", "rerun"}
	record.run == facts.current.id
	record.attempt == facts.current.attempt - 1
}

default _attempt_status := "failed"

_attempt_status := "running" if {
	facts.current.status != "completed"
} else := "passed" if {
	facts.current.conclusion == "success"
} else := "cancelled" if {
	facts.current.conclusion == "cancelled"
	facts.failed_jobs == []
}

default _title := {"kind": "initial", "number": 0}

_title := {"kind": "final", "number": 0} if {
	facts.current.kind == "sweep"
} else := {"kind": "infrastructure-retry", "number": count(facts.retries)} if {
	count(facts.retries) > 0
} else := {"kind": "repair", "number": count(facts.repairs)} if {
	count(facts.repairs) > 0
}
