package klaud.rules.results.unreadable_test

import data.klaud.rules.results.unreadable as rule

test_reports_only_unreadable_rows if {
	found := rule.findings with input.results.problems as [
		{"kind": "unreadable", "source": "a", "detail": "conc is missing"},
		{"kind": "duplicate", "source": "b", "detail": "tp8 c1"},
	]

	[finding.values.source | some finding in found] == ["a"]
}
