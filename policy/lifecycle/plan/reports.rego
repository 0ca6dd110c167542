package klaud.lifecycle.plan

import data.klaud.lifecycle.facts

# The current attempt's comment is written when its status is not the one on show.
_report := [step |
	some step in _final_report
	not object.filter(step.report, ["run", "attempt", "status"]) in input.reports
]

_final_report := [{"do": "report", "report": object.union(attempt, _title)} |
	attempt := {"run": facts.current.id, "attempt": facts.current.attempt, "status": _attempt_status}
	_reportable
]

# While we wait, only a live attempt has news: an ended one is reported by the action that follows it.
_reportable if winner.action != "wait"

_reportable if facts.current.status != "completed"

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
