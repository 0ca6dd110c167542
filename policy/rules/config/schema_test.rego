package klaud.rules.config.schema_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.schema as rule

test_findings[name] if {
	some name, case in {
		"new": [{"problems": [given.problem("config/schema", {})]}, ["problem!"]],
		"converted": [{"problems": [given.problem("config/schema", {"advisory": true})]}, ["problem"]],
		"already on the base": [{"problems": [given.problem("config/schema", {"inherited": true})]}, ["problem"]],
		"old advice": [{"problems": [given.problem("config/schema", {"advisory": true, "inherited": true})]}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
