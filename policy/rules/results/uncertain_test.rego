package klaud.rules.results.uncertain_test

import data.klaud.rules.results.uncertain as rule

test_counts_points_and_names_aggregates if {
	found := rule.findings with input.results.problems as [
		{"kind": "unordered", "source": "a", "detail": "tp8 c2"},
		{"kind": "unordered", "source": "b", "detail": "tp8 c1"},
		{"kind": "unconfirmed", "source": "results_bmk", "detail": ""},
	]

	{finding.values | some finding in found} == {{"points": 2, "point": "tp8 c1"}, {"source": "results_bmk"}}
}

test_other_problems_are_no_doubt if {
	count(rule.findings) == 0 with input.results.problems as [{"kind": "duplicate", "source": "a", "detail": "tp8 c1"}]
}
