# METADATA
# title: plan
# description: |
#   The steps that carry out the winning proposal. Their order is what makes a crash harmless:
#   each leaves the same rule winning until the last is done, and the record of a push or a
#   launch is written before it.
package klaud.lifecycle.plan

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

winner := arbiter.winner

# METADATA
# description: The winner's own outcome, or its action's usual one. Empty while the lifecycle goes on.
outcome := object.get(winner, "outcome", object.get(_usual_outcomes, object.get(winner, "action", ""), ""))

_usual_outcomes := {
	"none": "none",
	"abort": "aborted",
	"stop": "uncertain",
	"defer": "capacity-deferred",
	"block": "blocked",
	"escalate": "escalated",
	"ready": "validated",
}

# METADATA
# description: What to write, in order. A step that was refused at this head is not tried again.
# scope: document
default steps := []

steps := [step |
	some group in _groups
	some step in group
	not step.do in {refusal.refused | some refusal in facts.refusals}
]

# METADATA
# description: False when the winner's action has nothing to work on, as a retry has without a run.
# scope: document
default feasible := false

feasible if winner.action in {"none", "wait"}

feasible if _groups

_groups := [_record({})] if winner.action == "adopt"

_groups := [_report, _status("parked")] if {
	winner.action == "wait"
	outcome == ""
}

_groups := [[{"do": "cancel", "run": winner.run}]] if winner.action == "cancel"

_groups := [_unlabel, _intent({}), [_dispatch]] if winner.action == "smoke"

# Only a change of label starts a sweep, so one that is already on comes off first.
_groups := [_report, _intent({}), _unlabel, [{"do": "label", "name": settings.labels.sweep}]] if {
	winner.action == "sweep"
}

_groups := [_report, _intent(object.union(attempt, cause)), [object.union(attempt, {"do": "rerun"})]] if {
	winner.action in {"retry", "rerun"}
	attempt := {"run": facts.current.id, "attempt": facts.current.attempt}
	cause := object.union(object.get(winner, "record", {}), object.filter(winner, ["cause"]))
}

_groups := [_unlabel, _status("working"), _record({"external": true})] if {
	winner.action == "repair"
	winner.external
}

_groups := [_report, _status("working"), _unlabel, _record({"direction": facts.direction}), [_repair]] if {
	winner.action == "repair"
	not winner.external
}

_groups := [_report, _status("working"), _unlabel, _record({}), [_changelog]] if winner.action == "changelog"

_groups := [_report, _status("working"), _unlabel, _record(_voided), [_sync]] if winner.action == "sync"

# The record comes last: once it stands, the pause holds and nothing more is written.
_groups := [_report, [{"do": "evidence"}], _unlabel, _status(outcome), _record(pause)] if {
	winner.action in {"block", "escalate"}
	pause := {"outcome": outcome, "waivers": facts.waivers}
}

_groups := [_final_report, _mark_ready, [{"do": "use", "run": facts.sweep.id}], _ending] if winner.action == "ready"

_groups := [_cleanup_record, [{"do": "cleanup"} | not facts.cleanup], cancels] if {
	winner.action in {"abort", "stop", "defer"}
	not _runs_ended
	cancels := [{"do": "cancel", "run": run.id} | some run in facts.live_runs]
}

_groups := [_report, _cleanup_record, [{"do": "cleanup"}], _close, [{"do": "delete-branch"}], _ending] if {
	winner.action in {"abort", "stop", "defer"}
	_runs_ended
}

_runs_ended if {
	facts.live_runs == []
	not facts.pending_launch
}
