package klaud.rules.start.mutable_tag_test

import data.klaud.rules.start.mutable_tag as rule

test_findings[image] if {
	some image, want in {"a/b:latest": 1, "a/b": 1, "a/b:v1.0.0": 0, sprintf("a/b:latest@sha256:%064d", [1]): 0}
	found := rule.findings with input.image as image
	count(found) == want
}
