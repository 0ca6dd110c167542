package klaud.rules.config.syntax_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.syntax as rule

test_findings[name] if {
	some name, case in {
		"ours": [{"problems": [given.problem("config/syntax", {})]}, ["problem!"]],
		"advisory": [{"problems": [given.problem("config/syntax", {"advisory": true})]}, ["problem"]],
		"another rule's": [{"problems": [given.problem("config/schema", {})]}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
