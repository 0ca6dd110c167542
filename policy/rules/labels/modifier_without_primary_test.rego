package klaud.rules.labels.modifier_without_primary_test

import data.klaud.lib.given_test as given
import data.klaud.rules.labels.modifier_without_primary as rule

test_findings[name] if {
	some name, case in {
		"alone": [{"pull": {"labels": ["agentx-fast"]}}, ["labels.modifier!"]],
		"evals last, alone": [{"pull": {"labels": ["evals-last"]}}, ["labels.modifier!"]],
		"with a primary": [{"pull": {"labels": ["agentx-fast", "full-sweep-enabled"]}}, []],
		"neither": [{"pull": {"labels": ["klaud-parked"]}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
