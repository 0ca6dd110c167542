package klaud.classify_test

import data.klaud.classify

test_no_evidence_is_not_confident if {
	answer := classify.answer with input as {"matches": []}

	[answer.class, answer.confident] == ["unknown", false]
}
