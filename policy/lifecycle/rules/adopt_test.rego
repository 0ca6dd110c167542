package klaud.lifecycle.rules.adopt_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"someone's commits": [
			"adopt adopt",
			object.union(f.push(f.opened, f.foreign("fix")), {"records": [], "pull": {"adopter": "maintainer"}}),
		],
		"once adopted": [
			"smoke smoke",
			object.union(
				f.push(f.opened, f.foreign("fix")),
				{"records": [f.record("adopt", "fix", {})], "pull": {"adopter": "maintainer"}},
			),
		],
		"closed": [
			"not-ours none none",
			object.union(
				f.stranger,
				{"pull": {"adopter": "maintainer", "state": "closed"}},
			),
		],
		"no image bump": [
			"not-ours none none",
			object.remove(
				object.union(f.stranger, {"pull": {"adopter": "maintainer"}}),
				["candidate"],
			),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
