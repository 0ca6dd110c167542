package klaud.waivers_test

import data.klaud.waivers

comment := {
	"rule": "results/throughput", "reason": "known trade", "by": "maintainer", "permission": "write",
	"edited": false, "head": "new", "created_at": "2026-11-02T10:00:00Z",
}

granted := {"rule": "results/throughput", "config": "a", "until": "2026-11-02", "by": "maintainer", "reason": "new kernel"}

finding := {"rule": "results/throughput", "configs": ["a"]}

facts(comments) := {"now": "2026-11-02T23:59:59Z", "author": "contributor", "heads": ["new", "synced"], "comments": comments}

test_objection[name] if {
	some name, [change, want] in {
		"a writer": [{}, []],
		"an admin": [{"permission": "admin"}, []],
		"before a sync": [{"head": "synced"}, []],
		"a category": [{"rule": "results/*"}, []],
		"the author": [{"by": "Contributor"}, ["author"]],
		"the bot": [{"by": "klaud-cold"}, ["bot"]],
		"an app": [{"by": "github-actions[bot]"}, ["bot"]],
		"a reader": [{"permission": "read"}, ["permission"]],
		"edited": [{"edited": true}, ["edited"]],
		"no reason": [{"reason": ""}, ["incomplete"]],
		"no rule": [{"rule": ""}, ["incomplete"]],
		"the overlay": [{"rule": "policy/overlay"}, ["never"]],
		"no known head": [{"head": ""}, ["unplaced"]],
		"an earlier head": [{"head": "old"}, ["other-head"]],
	}

	got := [why | why := waivers.objection(object.union(comment, change))] with input.waivers as facts([])
		with data.settings.lifecycle.bot as "Klaud-Cold"

	got == want
}

test_a_comment_excuses[name] if {
	some name, [change, want] in {
		"its rule": [{}, 1],
		"its category": [{"rule": "results/*"}, 1],
		"not another rule": [{"rule": "results/latency"}, 0],
		"not everything": [{"rule": "*"}, 0],
		"not if it does not count": [{"edited": true}, 0],
	}

	got := waivers.excuses with input as {"waivers": facts([object.union(comment, change)]), "findings": [finding]}
	count(got) == want
}

test_a_category_does_not_reach_a_rule_that_is_never_waived if {
	not waivers.excuse(finding) with input.waivers as facts([object.union(comment, {"rule": "results/*"})])
		with data.settings.waivers.never as ["results/throughput"]
}

test_the_newest_comment_speaks if {
	newer := object.union(comment, {"reason": "a better reason", "created_at": "2026-11-02T11:00:00Z"})

	got := waivers.excuses with input as {"waivers": facts([comment, newer]), "findings": [finding]}
	got == {"0": {"by": "maintainer", "reason": "a better reason"}}
}

test_a_standing_waiver_excuses[name] if {
	some name, [change, configs, want] in {
		"on its last day": [{}, ["a"], [{"by": "maintainer", "reason": "new kernel", "until": "2026-11-02"}]],
		"by wildcard": [{"config": "a*"}, ["a.1", "a-2"], [{"by": "maintainer", "reason": "new kernel", "until": "2026-11-02"}]],
		"not the day after": [{"until": "2026-11-01"}, ["a"], []],
		"not another rule": [{"rule": "results/latency"}, ["a"], []],
		"not another config": [{}, ["b"], []],
		"not by question mark": [{"config": "?"}, ["a"], []],
		"not a config beside its own": [{}, ["a", "b"], []],
		"not a finding about no config": [{"config": "*"}, [], []],
	}

	got := [excuse | excuse := waivers.excuse({"rule": finding.rule, "configs": configs})] with input.waivers as facts([])
		with data.settings.waivers.granted as {"kernel": object.union(granted, change)}

	got == want
}
