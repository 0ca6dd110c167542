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

# METADATA
# description: Undefined when no rule applies, which the engine reports as an error.
decision := {
	"outcome": plan.outcome,
	"findings": object.get(arbiter.winner, "findings", []),
	"proposals": array.concat(arbiter.replacements, arbiter.ranked),
	"steps": plan.steps,
	"feasible": plan.feasible,
	"withheld": _withheld,
	"cause": _cause,
	"budget": {
		"repairs": count(facts.repairs),
		"max_repairs": facts.settings.repair.max_total,
		"retries": count(facts.retries),
		"max_retries": facts.settings.retries.per_head,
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
	not arbiter.winner.action in array.concat(["none"], facts.settings.actions)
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
