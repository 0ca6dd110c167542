package klaud.rules.config.header_comment_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.header_comment as rule

test_findings[name] if {
	some name, case in {
		"added": [_comments([], ["# new"]), ["config.header-comment!"]],
		"rewritten": [_comments(["# old"], ["# new"]), ["config.header-comment!"]],
		"kept": [_comments(["# old"], ["# old"]), []],
		"removed": [_comments(["# old"], []), []],
		"root layout": [object.union(_comments([], ["# new"]), {"layout": "root"}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_comments(base, head) := {"configs": {"a": given.edited(_under(base), _under(head))}}

_under(lines) := object.union(given.plain, {"comments": [{"line": 1, "text": text} | some text in lines]})
