package klaud.rules.changelog.tail_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.tail as rule

test_findings[name] if {
	some name, case in {
		"last": [{"changelog": {"added": [given.entry({})]}}, []],
		"not last": [{"changelog": {"added": [object.union(given.entry({}), {"last": false})]}}, ["changelog.tail!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}
