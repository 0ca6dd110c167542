package klaud.rules.changelog.single_entry_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.single_entry as rule

test_findings[name] if {
	some name, case in {
		"one": [{"changelog": {"added": [given.entry({})]}}, []],
		"two": [_two, ["changelog.several!"]],
		"root layout": [object.union(_two, {"layout": "root"}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_two := {"changelog": {"added": [given.entry({}), given.entry({})]}}
