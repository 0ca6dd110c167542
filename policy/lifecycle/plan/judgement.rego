package klaud.lifecycle.plan

import data.klaud.lifecycle.arbiter

# A wait that holds back another action can last a day, and is decided again at every reconcile.
# The attempt's comment keeps the jobs and causes of the ended runs, so that they are read only once.
_saves_judgement if {
	winner.action == "wait"
	arbiter.first.action != "wait"
	input.evidence.unsaved
}

_reportable if _saves_judgement

# The comments that need no rewriting while their status is the same.
_current_reports := [report | not _saves_judgement; some report in input.reports]
