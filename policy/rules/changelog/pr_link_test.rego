package klaud.rules.changelog.pr_link_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.pr_link as rule

test_findings[name] if {
	some name, case in {
		"ours": [_link(given.link), []],
		"another number": [_link(concat("", [given.link, "1"])), ["changelog.wrong-link!"]],
		"a page of ours": [_link(concat("", [given.link, "/files"])), ["changelog.wrong-link!"]],
		"bare placeholder": [_link("XXX"), ["changelog.placeholder"]],
		"placeholder": [_link(replace(given.link, "7", "XXX")), ["changelog.placeholder"]],
		"other placeholder": [_link(replace(given.link, "7", "TBD")), ["changelog.wrong-link!"]],
		"a copy of the repository": [object.union(_link("https://github.com/a/b/pull/7"), {"pull": {"repository": "a/b"}}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

test_without_a_pull_request[link] if {
	some link, want in {replace(given.link, "7", "99"): 0, "https://example.com/7": 1}

	got := rule.findings with input as object.remove(given.change(_link(link)), ["pull"])
	count(got) == want
}

_link(link) := {"changelog": {"added": [given.entry({"pr-link": link})]}}
