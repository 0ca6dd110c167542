package klaud.rules.policy.unverified_test

import data.klaud.rules.policy.unverified as rule

test_only_its_own_stage_counts if {
	problems := [{"stage": stage, "file": "", "line": 0, "column": 0, "detail": ""} | some stage in ["verify", "unverified"]]

	got := rule.findings with input.problems as problems
	[finding.text | some finding in got] == ["policy.unverified"]
}
