package klaud.rules.check.unjudged_test

import data.klaud.lib.given_test as given
import data.klaud.rules.check.unjudged as rule

test_findings[name] if {
	some name, case in {
		"the change's fault": [given.problem("check/unjudged", {}), ["problem!"]],
		"a bystander": [given.problem("check/unjudged", {"advisory": true}), ["problem"]],
		"a bystander of an old mistake": [given.problem("check/unjudged", {"advisory": true, "inherited": true}), ["problem"]],
		"another rule's": [given.problem("config/syntax", {}), []],
	}

	got := rule.findings with input as given.change({"problems": [case[0]]})
	given.summary(got) == case[1]
}
