# METADATA
# title: lifecycle
# description: The next action for one pull request, with the steps that carry it out.
# scope: subpackages
# schemas:
#   - input: schema.snapshot
package klaud.lifecycle

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts
import data.klaud.lifecycle.plan
import data.settings.lifecycle as settings

# METADATA
# description: Undefined when no rule applies, which the engine reports as an error.
# entrypoint: true
decision := {
	"outcome": plan.outcome,
	"findings": object.get(arbiter.winner, "findings", []),
	"proposals": array.concat(arbiter.replacements, arbiter.ranked),
	"steps": plan.steps,
	"feasible": plan.feasible,
	"withheld": _withheld,
	"cause": _cause,
	"settled": _settled,
	"budget": {
		"repairs": count(facts.repairs),
		"max_repairs": settings.repair.max_total,
		"retries": count(facts.retries),
		"max_retries": settings.retries.per_head,
		"total_retries": count(facts.all_retries),
		"voided_sweeps": count(facts.voided_sweeps),
	},
}

default _withheld := ""

_withheld := "shadow" if {
	arbiter.winner.action != "none"
	facts.shadowed
	not facts.adopter
} else := "not-allowed" if {
	not arbiter.winner.action in array.concat(["none"], settings.actions)
}

default _cause := null

_cause := {
	"class": arbiter.first.cause,
	"run": facts.current.id,
	"attempt": facts.current.attempt,
	"job": job.name,
	"failure": object.get(job, "failure", null),
} if {
	job := facts.failures[arbiter.first.cause]
}

# Rules ranked below 50 read no evidence, so a glance is enough to know that one of them wins.
# Their steps need none either, except to report a run that has ended.
default _settled := false

_settled if {
	arbiter.first.rank < 50
	plan.steps == []
}

_settled if {
	arbiter.first.rank < 50
	facts.live_runs != []
}
