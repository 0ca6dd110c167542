package klaud.lifecycle.rules.not_ours_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"opened by start": ["smoke smoke", f.opened],
		"a stranger's": ["not-ours none none", f.stranger],
		"upstream's, in shadow": [
			"smoke smoke",
			object.union(f.stranger, {"candidate": {"upstream": true}}),
		],
		"offered for adoption": [
			"adopt adopt",
			object.union(f.stranger, {"pull": {"adopter": "maintainer"}}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
