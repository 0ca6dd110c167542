package klaud.lifecycle.rules.smoke_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"nothing has run": ["smoke smoke", f.opened],
		"it has passed": ["changelog changelog", f.smoked],
		"after a repair": ["smoke smoke", f.push(f.smoked, f.commit("fix", "repair"))],
		"a sweep stands in for it": [
			"ready ready validated",
			object.union(f.swept, {"runs": [f.green(2, "sweep", "entry")]}),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
