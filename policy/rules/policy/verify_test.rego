package klaud.rules.policy.verify_test

import data.klaud.rules.policy.verify as rule

test_only_its_own_stages_count if {
	problems := [{"stage": stage, "file": "", "line": 0, "column": 0, "detail": ""} |
		some stage in ["load", "test", "verify", "time", "memory"]
	]

	got := rule.findings with input.problems as problems
	{finding.text | some finding in got} == {"policy.verify"}
}
