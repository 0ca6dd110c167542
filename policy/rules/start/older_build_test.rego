package klaud.rules.start.older_build_test

import data.klaud.rules.start.older_build as rule

test_findings[name] if {
	some name, [old, build, want] in {
		"before the nightly": ["a/b:nightly-dev-20260907-0123abcd", {"date": "2026-09-04T00:00:00Z"}, 1],
		"after it": ["a/b:nightly-dev-20260901-0123abcd", {"date": "2026-09-04T00:00:00Z"}, 0],
		"no date": ["a/b:nightly-dev-20260907-0123abcd", {}, 0],
		"the tags decide": ["a/b:v0.9.0-20260907", {"date": "2026-09-04T00:00:00Z"}, 0],
	}
	found := rule.findings with input as {"image": "a/b:v1.0.0", "configs": [{"key": "k", "file": "f", "line": 1, "image": old}]}
		with input.registries.repositories as {"a/b": {"builds": {"v1.0.0": build}}}
	count(found) == want
}
