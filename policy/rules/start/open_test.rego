package klaud.rules.start.open_test

import data.klaud.rules.start.open as rule

test_the_first_pull_request_is_named[name] if {
	some name, [pulls, want] in {"none": [[], []], "two": [[{"number": 9}, {"number": 7}], [9]]}

	[finding.values.number | some finding in rule.findings] == want with input.pulls as pulls
}
