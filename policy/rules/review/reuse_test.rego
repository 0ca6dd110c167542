package klaud.rules.review.reuse_test

import data.klaud.conversation.given_test as given
import data.klaud.rules.review.reuse as rule

_approval := object.union(given.post(1, "vendor", ""), {"state": "approved"})

test_findings[name] if {
	some name, [pull, want] in {
		"not yet reviewed": [given.pull({}), 0],
		"approved": [given.pull({"reviews": [_approval]}), 1],
		"signed off": [given.said("vendor", given.signed), 1],
		"pinned": [given.pull({"reviews": [_approval], "comments": [given.post(2, "vendor", "/use 7")]}), 0],
		"only retires": [object.union(given.said("vendor", given.signed), {"changelog": {"added": [{"index": 0, "keys": [{"head": []}]}]}}), 0],
	}

	count(rule.findings) == want with input as pull
}
