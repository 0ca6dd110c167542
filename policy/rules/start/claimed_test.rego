package klaud.rules.start.claimed_test

import data.klaud.rules.start.claimed as rule

test_the_first_branch_is_named[name] if {
	some name, [branches, want] in {"none": [[], []], "two": [["klaud/claim-1", "klaud/auto-1"], ["klaud/claim-1"]]}

	[finding.values.branch | some finding in rule.findings] == want with input.branches as branches
}
