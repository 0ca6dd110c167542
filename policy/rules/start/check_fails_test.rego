package klaud.rules.start.check_fails_test

import data.klaud.rules.start.check_fails as rule

test_an_error_keeps_its_place if {
	some finding in rule.findings with input.findings as [{"rule": "team/x", "message": "no", "file": "m.yaml", "line": 3}]
	[finding.values.rule, finding.file, finding.line] == ["team/x", "m.yaml", 3]
}

test_no_error_no_finding if count(rule.findings) == 0 with input.findings as []
