package klaud.lifecycle.rules.hold_back_test

import data.klaud.lifecycle.rules.hold_back as rule

test_proposals[name] if {
	some name, case in {
		"the image": {"image": "vllm:v1", "want": ["stop"]},
		"the image with its digest": {"image": "vllm:v1@sha256:0a", "want": ["stop"]},
		"a later one": {"image": "vllm:v1.1", "want": []},
	}

	got := rule.proposals with input.candidate.image as case.image
		with data.settings.custom.bad_images as {"vllm:v1": "it hangs"}

	[proposal.action | some proposal in got] == case.want
}
