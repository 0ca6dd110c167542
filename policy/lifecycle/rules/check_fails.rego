# METADATA
# title: Escalate a head that fails check
# description: Applies when `check` finds an error in the head that nobody has waived. No GPU run is started.
# custom:
#   zh:
#     title: head 未通过 check 时上报
#     description: 当 `check` 在当前 head 中发现未被豁免的错误时适用，以免它占用 GPU。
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
