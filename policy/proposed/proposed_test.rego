package klaud.proposed_test

import data.klaud.proposed

test_a_problem_keeps_its_place_and_words if {
	problem := {"stage": "load", "file": "a.rego", "line": 3, "column": 7, "detail": {"en": "unexpected }", "zh": ""}}

	some finding in proposed.problems("load") with input.problems as [problem]
	[finding.file, finding.line, finding.column] == ["a.rego", 3, 7]
	finding.values.detail.en == "unexpected }"
}
