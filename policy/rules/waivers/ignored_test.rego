package klaud.rules.waivers.ignored_test

import data.klaud.rules.waivers.ignored as rule

comment := {
	"rule": "changelog/tail", "reason": "fine", "by": "maintainer", "permission": "write",
	"edited": false, "head": "new", "created_at": "2026-11-02T10:00:00Z",
}

test_findings[name] if {
	some name, [changes, want] in {
		"valid": [[{}], []],
		"for an earlier head": [[{"head": "old"}], ["waivers.ignored.other-head"]],
		"for an earlier head, and given again": [[{"head": "old"}, {}], []],
		"for a finding that is gone": [[{"head": "old", "rule": "changelog/format"}], []],
		"for no rule": [[{"rule": ""}], ["waivers.ignored.incomplete"]],
		"for no rule, long ago": [[{"rule": "", "head": "old"}], []],
	}

	comments := [object.union(comment, change) | some change in changes]
	got := rule.findings with input.waivers as {"now": "2026-11-02", "author": "contributor", "heads": ["new"], "comments": comments}
		with input.findings as [{"rule": "changelog/tail", "configs": []}]

	[finding.text | some finding in got] == want
}
