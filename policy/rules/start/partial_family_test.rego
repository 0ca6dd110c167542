package klaud.rules.start.partial_family_test

import data.klaud.rules.start.partial_family as rule

test_only_what_is_left_out_is_named if {
	found := rule.findings with input as {"configs": [{"key": "a"}, {"key": "c"}], "families": [["a", "b"], ["c"]]}
	[finding.values.others | some finding in found] == [["b"]]
}
