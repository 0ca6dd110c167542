package klaud.rules.pull.use_test

import data.klaud.rules.pull.use as rule

sweeps := [{"id": 2, "head": "new", "current": true, "live": false}, {"id": 1, "head": "old", "current": false, "live": false}]

test_findings[name] if {
	some name, [runs, permission, want] in {
		"the head's": [[2], "write", []],
		"an earlier head's": [[1], "write", ["pull.use.behind"]],
		"another pull request's": [[9], "write", ["pull.use.foreign"]],
		"corrected": [[9, 2], "write", []],
		"by a reader": [[9], "read", []],
	}

	uses := [{"run": run, "by": "maintainer", "permission": permission} | some run in runs]
	got := rule.findings with input as {"sweeps": sweeps, "uses": uses}
	[finding.text | some finding in got] == want
}
