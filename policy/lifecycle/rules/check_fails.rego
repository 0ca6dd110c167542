# METADATA
# title: check-fails
# description: Escalate a head that fails `check`, before it takes any GPU.
package klaud.lifecycle.rules.check_fails

import data.klaud.lifecycle.facts

# METADATA
# description: There is an error that nobody has waived.
proposals contains {
	"rank": facts.rank.check_fails,
	"action": "escalate",
	"findings": facts.check_errors,
	"text": concat("", ["lifecycle.check-fails", summary.suffix]),
	"values": summary.values,
} if {
	summary := facts.summary(facts.check_errors)
}
