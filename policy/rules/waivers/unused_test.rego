package klaud.rules.waivers.unused_test

import data.klaud.rules.waivers.unused as rule

comment := {
	"rule": "results/throughput", "reason": "fine", "by": "maintainer", "permission": "write",
	"edited": false, "head": "new", "created_at": "2026-11-02T10:00:00Z",
}

facts := {
	"waivers": {"now": "2026-11-02T12:00:00Z", "author": "contributor", "heads": ["new"], "comments": [comment]},
	"findings": [], "configs": ["a"], "unjudged": [],
}

test_findings[name] if {
	some name, [change, want] in {
		"no finding": [{}, {"waivers.unused.comment", "waivers.unused.granted"}],
		"their finding": [{"findings": [{"rule": "results/throughput", "configs": ["a"]}]}, set()],
		"another config's finding": [{"findings": [{"rule": "results/throughput", "configs": ["b"]}]}, {"waivers.unused.granted"}],
		"another config changes": [{"configs": ["b"]}, {"waivers.unused.comment"}],
		"results were not judged": [{"unjudged": ["results"]}, set()],
	}

	got := rule.findings with input as object.union(facts, change)
		with data.settings.waivers.granted as {"kernel": {"rule": "results/*", "config": "a", "until": "2026-12-01"}}

	{finding.text | some finding in got} == want
}
