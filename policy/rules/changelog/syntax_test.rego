package klaud.rules.changelog.syntax_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.syntax as rule

test_findings[name] if {
	some name, case in {
		"ours": [{"problems": [given.problem("changelog/syntax", {})]}, ["problem!"]],
		"advisory": [{"problems": [given.problem("changelog/syntax", {"advisory": true})]}, ["problem"]],
		"another rule's": [{"problems": [given.problem("config/schema", {})]}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
