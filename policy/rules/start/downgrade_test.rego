package klaud.rules.start.downgrade_test

import data.klaud.rules.start.downgrade as rule

test_findings[image] if {
	some image, want in {"a/b:v1.9.0-cu130": 1, "a/b:v1.10.0-cu130": 0, "a/b:v1.11.0": 0, "a/b:nightly-0123abc": 0}
	found := rule.findings with input as {"image": image, "configs": [{"key": "k", "file": "f", "line": 1, "image": "a/b:v1.10.0"}]}
	count(found) == want
}
