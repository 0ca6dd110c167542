package klaud.lifecycle.rules.not_ours_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"opened by start": ["smoke smoke", f.opened],
		"a stranger's": ["not-ours none none", object.union(f.opened, {"records": []})],
		"upstream's, in shadow": [
			"smoke smoke",
			object.union(object.union(f.opened, {"records": []}), {"candidate": {"upstream": true}}),
		],
		"offered for adoption": [
			"adopt adopt",
			object.union(object.union(f.opened, {"records": []}), {"pull": {"adopter": "maintainer"}}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
