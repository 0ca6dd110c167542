package klaud.rules.review.one_checklist_test

import data.klaud.conversation.given_test as given
import data.klaud.rules.review.one_checklist as rule

test_findings[name] if {
	some name, [signers, want] in {
		"one": [["vendor"], 0],
		"posted again": [["vendor", "vendor"], 1],
		"a second that adds nothing": [["vendor", "rival"], 1],
		"a second for another path": [["rival", "vendor"], 0],
	}

	comments := [given.post(i, signer, given.signed) | some i, signer in signers]
	count(rule.findings) == want with input as given.pull({"comments": comments})
}
