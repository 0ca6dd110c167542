package klaud.lifecycle.rules.launch_lost_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"2 tries": [
			"smoke smoke",
			f.note(f.opened, [f.record("smoke", "start", {}) | some _ in numbers.range(1, 2)]),
		],
		"3 tries": [
			"launch-lost escalate escalated",
			f.note(f.opened, [f.record("smoke", "start", {}) | some _ in numbers.range(1, 3)]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
